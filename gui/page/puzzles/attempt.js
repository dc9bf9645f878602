// One attempt at one puzzle: judging the player's actions, and answering them with the best defence.

import { Game, extend } from '../game/game.js';
import { proveAction } from './requests.js';

/** @import { GameNode } from '../game/tree.js' */
/** @import { Referee } from '../client/referee.js' */
/** @import { Outcome } from './progress.js' */
/** @import { Proof, Puzzle } from './requests.js' */

/**
 * @typedef {{kind: 'person' | 'checking' | 'defending' | 'showing' | 'solved' | 'shown'}
 *   | {kind: 'wrong', node: GameNode, proof: Proof}} State
 */

/**
 * @typedef {object} Host
 * @property {Referee} referee
 * @property {() => number} pause Milliseconds before an action that the player does not make.
 * @property {() => void} onChange
 * @property {(outcome: Outcome) => void} onOutcome
 */

export class Attempt {
  /** @type {State} */
  state = { kind: 'person' };
  /** How many hints the next action has had. */
  hints = 0;
  isClean = true;
  /** The quickest win from the last right action on. */
  #line;
  #ended = new AbortController();
  #host;

  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  static async begin(puzzle, host) {
    return new Attempt(puzzle, new Game(await host.referee.position(puzzle.variant, puzzle.position)), host);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Game} game
   * @param {Host} host
   */
  constructor(puzzle, game, host) {
    this.puzzle = puzzle;
    this.game = game;
    this.side = game.root.position.actor;
    this.#line = [...puzzle.solution];
    this.#host = host;
  }

  get nextAction() {
    return this.#line[0] ?? '';
  }

  /** Whether the player has a choice to make, or one to take back. */
  get isOpen() {
    return this.state.kind === 'person' || this.state.kind === 'wrong';
  }

  /** @param {string} action Fails if it is illegal. */
  async play(action) {
    if (this.state.kind !== 'person') return;
    const from = this.game.last;
    this.#enter({ kind: 'checking' });
    try {
      await this.#append(action);
      const { text: position, variant } = from.position;
      const actions = this.#line.length;
      /** @type {Proof} */
      const proof =
        action === this.nextAction
          ? { verdict: 'win', line: this.#line, horizon: actions }
          : await proveAction({ position, variant, action, actions }, this.#ended.signal);
      if (proof.verdict !== 'win' || proof.line.length > actions) {
        this.#miss();
        return this.#enter({ kind: 'wrong', node: this.game.last, proof });
      }
      this.#line = proof.line.slice(1);
      this.hints = 0;
    } catch (error) {
      this.#backTo(from);
      throw error;
    }
    await this.#defend();
  }

  takeBack() {
    if (this.state.kind === 'wrong') this.#backTo(this.state.node.parent ?? this.game.root);
  }

  hint() {
    if (!this.isOpen) return;
    this.takeBack();
    this.#miss();
    ++this.hints;
    this.game.cursor = this.game.last;
    this.#host.onChange();
  }

  /** Plays out what a wrong action leads to. */
  async showWhy() {
    const { state } = this;
    if (state.kind !== 'wrong' || state.node !== this.game.last) return;
    await this.#show(state.proof.line.slice(1));
    this.#enter(state);
  }

  async showSolution() {
    if (!this.isOpen) return;
    this.takeBack();
    this.#miss();
    await this.#show(this.#line);
    this.#enter({ kind: 'shown' });
  }

  /** Whatever is under way fails with an AbortError. */
  end() {
    this.#ended.abort();
  }

  async #defend() {
    while (this.#line.length > 0 && this.game.last.position.actor !== this.side) {
      this.#enter({ kind: 'defending' });
      await this.#appendAfterPause(this.#line.shift() ?? '');
    }
    if (this.#line.length === 0) this.#host.onOutcome(this.isClean ? 'solved' : 'helped');
    this.#enter({ kind: this.#line.length === 0 ? 'solved' : 'person' });
  }

  /** @param {string[]} actions */
  async #show(actions) {
    this.#enter({ kind: 'showing' });
    for (const action of actions) await this.#appendAfterPause(action);
  }

  /** @param {string} action */
  async #appendAfterPause(action) {
    await new Promise((resolve) => setTimeout(resolve, this.#host.pause()));
    await this.#append(action);
  }

  /** @param {string} action */
  async #append(action) {
    const node = await extend(this.#host.referee, this.game.last, [action]);
    this.#ended.signal.throwIfAborted();
    this.game.endAt(node);
    this.#host.onChange();
  }

  /** @param {GameNode} node */
  #backTo(node) {
    node.children = [];
    this.game.endAt(node);
    this.#enter({ kind: 'person' });
  }

  #miss() {
    this.isClean = false;
    this.#host.onOutcome('missed');
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.#host.onChange();
  }
}
