// A game: its tree, who plays it, and how it ended.

import { newId } from './ids.js';
import { lengthOfOpening, lineAsNodes, lineKey, perSide } from './notation.js';
import { inPresentForm } from './review.js';
import { GameNode, turnsOf } from './tree.js';
import { dayOf } from './wording.js';

/** @import { Clock } from './clock.js' */
/** @import { PerSide, Variant } from './notation.js' */
/** @import { SavedGame } from '../library/format.js' */
/** @import { Position, Referee } from '../client/referee.js' */
/** @import { Review } from './review.js' */
/** @import { GameRecord } from '../client/requests.js' */

/**
 * @typedef {object} Player
 * @property {string | null} engine Its name; nothing for a person.
 * @property {number} level For Ringside.
 * @property {number} moveTime Milliseconds for an engine's action, when there is no clock.
 */

export const BUILT_IN_ENGINE = 'Ringside';

/** @param {PerSide<Player>} players */
export function namesOf(players) {
  const hasEngine = players.white.engine !== null || players.black.engine !== null;
  return perSide((side) => {
    const { engine, level } = players[side];
    if (engine === null) return hasEngine ? 'You' : '';
    return engine === BUILT_IN_ENGINE ? `${engine} level ${level}` : engine;
  });
}

export class Game {
  id = newId();
  /** @type {PerSide<string>} */
  names = { white: '', black: '' };
  date = dayOf(Date.now());
  /** @type {PerSide<Player> | null} Only for a game that is played here. */
  players = null;
  /** @type {Clock | null} */
  clock = null;
  /** @type {string[]} The first actions, if a book and not the players chose them. */
  opening = [];
  isPaused = false;
  /** Whether another tab writes the game, and so runs its clocks and engines. This one then follows. */
  isElsewhere = false;
  /** Whether the game is being entered, as opposed to played or imported. */
  isOpenEnded = true;
  /** @type {Record<string, Review>} By line, so that no edit loses one. */
  reviews = {};
  /** @type {Record<string, any>} Plain data that other parts of the page keep with the game. */
  data = {};
  /** @type {SavedGame | null} As it was last stored or loaded. */
  saved = null;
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

  get variant() {
    return this.root.position.variant;
  }

  get verdict() {
    return this.last.position.duty === 'over' ? null : this.last.verdict;
  }

  get result() {
    return this.verdict?.result ?? this.last.position.result;
  }

  /** Whether the game has had a result, even on a line that is no longer the main one. */
  get hasEnded() {
    return this.result !== 'none' || this.root.subtree().some((node) => node.verdict);
  }

  /** Of the main line. */
  get review() {
    return this.reviews[lineKey(this.last.actions())] ?? null;
  }

  /**
   * @param {string[]} actions The line that was reviewed, which may no longer be the main one.
   * @param {Review} review
   */
  addReview(actions, review) {
    this.reviews[lineKey(actions)] = review;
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
  }

  /**
   * Shows what was tried in analysis. It lengthens the main line only of a game that is being entered.
   * @param {GameNode} node The end of an action or a line.
   */
  tryOut(node) {
    this.cursor = node;
    const goesOn = node.path().some(({ parent }) => parent === this.last);
    if (!goesOn || !this.isOpenEnded || this.verdict || this.review) return;
    // The game that a first visit offers has players, who did not make this action. Names that were typed stay.
    const given = this.players && namesOf(this.players);
    this.names = perSide((side) => (this.names[side] === given?.[side] ? '' : this.names[side]));
    this.players = null;
    this.endAt(node);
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
      return first && last ? [{ ...inPresentForm(review), first, last }] : [];
    });
  }

  /** @returns {GameRecord} The main line alone. */
  toRecord() {
    const { names, date, variant, result } = this;
    const termination = this.verdict?.termination ?? '';
    return {
      names,
      date,
      variant,
      start: this.root.position.text,
      actions: this.last.actions(),
      opening: lengthOfOpening(this.opening, this.last.actions()),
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
  const [, ...positions] = await referee.positions(variant, text, lineAsNodes(actions));
  return positions.reduce((node, position, index) => node.add(actions[index] ?? '', position), from);
}
