// Runs a game between its players: whose turn it is, the engines and the clocks.

import { SIDES, perSide } from '../game/notation.js';
import { messageOf } from '../game/wording.js';
import { Engine } from '../client/engine.js';
import { HintEngine } from './hints.js';

/** @import { App } from '../app.js' */
/** @import { Player } from '../game/game.js' */
/** @import { PerSide, Side } from '../game/notation.js' */
/** @import { GameNode } from '../game/tree.js' */

// An engine's action waits until the one before it has been seen. The wait is on nobody's clock.
const ACTION_INTERVAL_MS = 650;
// An engine is told of this much less time than it has, since its answer must still reach a busy page.
const RELAY_MARGIN_MS = 200;

const PLAY = { name: 'play', merges: true, isPlay: true };
const AUTOMATIC_PLAY = { ...PLAY, isAutomatic: true };
const TAKE_BACK = { name: 'take back' };

/**
 * @typedef {{kind: 'person', hint?: string}
 *   | {kind: 'engine' | 'paused' | 'elsewhere' | 'over'}
 *   | {kind: 'checking', node: GameNode}
 *   | {kind: 'warning', node: GameNode, before: number, after: number}
 *   | {kind: 'failed', cause: string}} State
 */

export class Match {
  /** @type {State} */
  state = { kind: 'paused' };
  /** Aborted whenever the state changes, which cancels whatever the old state was waiting for. */
  #step = new AbortController();
  #app;
  #game;
  #players;
  #engines;
  #hints;

  /**
   * @param {App} app
   * @param {PerSide<Player>} players
   */
  constructor(app, players) {
    this.#app = app;
    this.#game = app.game;
    this.#players = players;
    this.#engines = perSide((side) => new Engine(app.setup.engines.indexOf(players[side].engine ?? '')));
    this.#hints = new HintEngine(app);
  }

  /** Who would resign: the person who plays an engine, or else the one whose turn it is. */
  get person() {
    const people = SIDES.filter((side) => this.#players[side].engine === null);
    return people.length === 2 ? this.#game.last.position.actor : people[0];
  }

  get canUndo() {
    return 'node' in this.state || this.#hasResigned || this.#lastTurnOfPerson !== undefined;
  }

  get canRedo() {
    return this.#app.history.lastEdit === TAKE_BACK.name;
  }

  get #hasResigned() {
    return this.#game.verdict?.termination === 'resignation';
  }

  /** The first action of the last turn that a person has begun. */
  get #lastTurnOfPerson() {
    return this.#game.last
      .path()
      .reverse()
      .find(({ side, startsTurn }) => startsTurn && side && this.#players[side].engine === null);
  }

  /** Goes on from the end of the main line, unless the game is paused or another tab runs it. */
  proceed() {
    const { last, result, clock, root, isPaused, isElsewhere } = this.#game;
    const { actor } = last.position;
    if (result !== 'none') return void this.#enter({ kind: 'over' });
    if (isPaused || isElsewhere) return void this.#enter({ kind: isPaused ? 'paused' : 'elsewhere' });
    if (this.#players[actor].engine === null) {
      // Nobody's time runs before the first action.
      if (last !== root) clock?.run(actor);
      return void this.#enter({ kind: 'person' });
    }
    const signal = this.#enter({ kind: 'engine' });
    this.#think(actor, signal).catch((error) => {
      if (!signal.aborted)
        this.#enter({
          kind: 'failed',
          cause: `${this.#game.names[actor]} cannot play: ${messageOf(error)}.`,
        });
    });
  }

  pause() {
    this.#game.isPaused = true;
    this.proceed();
  }

  resume() {
    this.#game.isPaused = false;
    this.#app.autosave.takeOver();
    this.proceed();
  }

  /** Whether an action of a person's would be taken now. */
  get awaitsPerson() {
    const isTheirTurn = this.#players[this.#game.last.position.actor].engine === null;
    return this.state.kind === 'person' || (this.state.kind === 'elsewhere' && isTheirTurn);
  }

  retire() {
    this.#step.abort();
    this.#game.clock?.run(null);
    // An action that is being checked is not in the game yet.
    if ('node' in this.state && this.#game.cursor === this.state.node) this.#game.cursor = this.#game.last;
    for (const helper of [this.#hints, ...Object.values(this.#engines)]) helper.retire();
  }

  /**
   * A person's action. Fails if it is illegal.
   * @param {string} action
   */
  async play(action) {
    if (this.state.kind === 'elsewhere') this.resume();
    if (this.state.kind !== 'person' || this.checkFlag()) return;
    const { signal } = this.#step;
    const node = await this.#nodeAfter(action, signal);
    if (!this.#app.settings.warnOfBlunders) return this.#commit(node);
    this.#game.cursor = node;
    const checking = this.#enter({ kind: 'checking', node });
    const blunder = await this.#hints.findBlunder(node, checking).catch(() => null);
    if (checking.aborted) return;
    if (blunder) this.#enter({ kind: 'warning', node, ...blunder });
    else this.#commit(node);
  }

  /** @param {boolean} playAnyway */
  answerWarning(playAnyway) {
    if (!('node' in this.state)) return;
    if (playAnyway) return this.#commit(this.state.node);
    this.#game.cursor = this.#game.last;
    this.proceed();
  }

  async hint() {
    if (this.state.kind !== 'person') return;
    this.state = { kind: 'person', hint: await this.#hints.hint(this.#game.last, this.#step.signal) };
    this.#game.cursor = this.#game.last;
    this.#app.changed();
  }

  /** Withdraws a resignation, or else takes back a person's last turn, which stays as a variation. */
  undo() {
    if ('node' in this.state) return this.answerWarning(false);
    const [game, before] = [this.#game, this.#lastTurnOfPerson?.parent];
    if (!this.canUndo) return;
    this.#app.save();
    if (this.#hasResigned) {
      game.last.verdict = null;
    } else if (before) {
      game.endAt(before);
      game.clock?.set(before.times);
    }
    this.#app.save(TAKE_BACK);
    this.proceed();
  }

  async redo() {
    if (this.canRedo) await this.#app.undo();
  }

  /**
   * @param {Side} side
   * @param {'resignation' | 'time'} termination
   */
  forfeit(side, termination) {
    if (this.#game.result !== 'none') return;
    this.#game.last.verdict = { result: side === 'white' ? 'p2win' : 'p1win', termination };
    this.#game.cursor = this.#game.last;
    this.#app.save(termination === 'time' ? AUTOMATIC_PLAY : PLAY);
    this.proceed();
  }

  /** Ends the game if a clock has run out, and tells whether one has. */
  checkFlag() {
    const { clock } = this.#game;
    if (!clock?.running || clock.left(clock.running) > 0) return false;
    this.forfeit(clock.running, 'time');
    return true;
  }

  /** @param {State} state */
  #enter(state) {
    this.#step.abort();
    this.#step = new AbortController();
    this.state = state;
    if (state.kind !== 'person') this.#game.clock?.run(null);
    this.#app.changed();
    return this.#step.signal;
  }

  /**
   * @param {Side} side
   * @param {AbortSignal} signal
   */
  async #think(side, signal) {
    const engine = this.#engines[side];
    if (engine.index < 0) throw new Error('the server was started without it');
    const interval = new Promise((resolve) =>
      setTimeout(resolve, this.#app.settings.animate ? ACTION_INTERVAL_MS : 0),
    );
    const options = engine.index === 0 ? { ...this.#app.resources(0), Level: this.#players[side].level } : {};
    const { action } = await engine.search({
      node: this.#game.last,
      limits: () => this.#startClock(side),
      options,
      signal,
    });
    if (this.checkFlag()) return;
    this.#game.clock?.run(null);
    await interval;
    this.#commit(await this.#nodeAfter(action, signal));
  }

  /**
   * Starts an engine's time, and gives its limits.
   * @param {Side} side
   */
  #startClock(side) {
    const { clock } = this.#game;
    if (!clock) return `movetime ${this.#players[side].moveTime}`;
    clock.run(side);
    const { increment } = clock.control;
    const { white, black } = perSide((each) => Math.max(1, clock.left(each) - RELAY_MARGIN_MS));
    return `p1time ${white} p2time ${black} p1inc ${increment} p2inc ${increment}`;
  }

  /**
   * @param {string} action
   * @param {AbortSignal} signal
   */
  async #nodeAfter(action, signal) {
    const { last, variant } = this.#game;
    const position = await this.#app.referee.position(variant, last.position.text, [action]);
    signal.throwIfAborted();
    return last.childFor(action, position);
  }

  /** @param {GameNode} node */
  #commit(node) {
    const game = this.#game;
    const { cursor, clock } = game;
    const isLookingBack = cursor !== game.last && cursor !== node;
    // A line that was taken back may have ended here.
    game.last.add(node.action, node.position).verdict = null;
    if (node.side) clock?.addIncrement(node.side);
    node.times = clock?.times() ?? null;
    game.endAt(node);
    game.isOpenEnded = false;
    if (isLookingBack) game.cursor = cursor;
    this.#app.save(this.state.kind === 'engine' ? AUTOMATIC_PLAY : PLAY);
    this.proceed();
  }
}
