// The game on the table: its tree, who plays it, and how it ended.

import { GameNode, turnsOf } from './tree.js';

/** @import { Clock } from './clock.js' */
/** @import { PerSide, Result, Variant } from './notation.js' */
/** @import { Position, Referee } from '../server/referee.js' */
/** @import { GameRecord, Review } from '../server/requests.js' */

/**
 * @typedef {object} Player
 * @property {string | null} engine Its name; nothing for a person.
 * @property {number} level For Ringside.
 * @property {number} moveTime Milliseconds for an engine's action, when there is no clock.
 */

/** @typedef {{result: Result, termination: string}} Verdict An end that the board does not show. */

export class Game {
  id = String(crypto.randomUUID());
  /** @type {PerSide<string>} */
  names = { white: '', black: '' };
  /** @type {PerSide<Player> | null} Only for a game that is played here. */
  players = null;
  /** @type {Clock | null} */
  clock = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Review | null} Of the main line. */
  review = null;
  /** Whether Black is at the bottom. */
  flipped = false;

  /** @param {Position} start */
  constructor(start) {
    this.root = new GameNode(start);
    /** The end of the main line. */
    this.last = this.root;
    /** The node on show. */
    this.cursor = this.root;
  }

  /**
   * @param {Referee} referee
   * @param {{variant: Variant, start: string, actions: string[]}} line
   */
  static async fromLine(referee, { variant, start, actions }) {
    const game = new Game(await referee.position(variant, start));
    game.endAt(await extend(referee, game.root, actions));
    return game;
  }

  /**
   * @param {Referee} referee
   * @param {GameRecord} record
   */
  static async fromRecord(referee, record) {
    const game = await Game.fromLine(referee, record);
    game.names = record.names;
    if (game.result === 'none' && record.result !== 'none') {
      game.verdict = { result: record.result, termination: record.termination };
    }
    return game;
  }

  get variant() {
    return this.root.position.variant;
  }

  get result() {
    return this.verdict?.result ?? this.last.position.result;
  }

  /** Whether actions tried in analysis lengthen the main line, which they must not do to a real game. */
  get isOpenEnded() {
    return !this.players && !this.verdict;
  }

  /** @param {GameNode} node */
  isOnMainLine(node) {
    return node === this.root || this.last.path().includes(node);
  }

  /**
   * Makes the line to a node the main line, and shows its end.
   * @param {GameNode} node
   */
  endAt(node) {
    node.promote();
    this.last = this.cursor = node;
    this.verdict = this.review = null;
  }

  /**
   * Deletes a node and all that follows it.
   * @param {GameNode} node
   */
  remove(node) {
    if (!node.parent) return;
    if (this.isOnMainLine(node)) this.endAt(node.parent);
    this.cursor = node.parent;
    node.detach();
  }

  /** Each turn of the main line with the review's word on it. */
  reviewedTurns() {
    const turns = turnsOf(this.last.path());
    return (this.review?.turns ?? []).flatMap((review, index) => {
      const nodes = turns[index] ?? [];
      const [first, last] = [nodes[0], nodes.at(-1)];
      return first && last ? [{ ...review, first, last }] : [];
    });
  }

  /** @returns {GameRecord} */
  toRecord() {
    const { names, variant, result } = this;
    const termination = this.verdict?.termination ?? '';
    return {
      names,
      variant,
      start: this.root.position.text,
      actions: this.last.actions(),
      result,
      termination,
    };
  }
}

/**
 * Adds a line of actions below a node, and gives its end.
 * @param {Referee} referee
 * @param {GameNode} from
 * @param {string[]} actions
 * @returns {Promise<GameNode>}
 */
export async function extend(referee, from, actions) {
  const { variant, text } = from.position;
  const steps = await Promise.all(
    actions.map(async (action, index) => {
      return { action, position: await referee.position(variant, text, actions.slice(0, index + 1)) };
    }),
  );
  let node = from;
  for (const { action, position } of steps) node = node.add(action, position);
  return node;
}
