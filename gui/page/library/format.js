// A game as plain data, for the library and the library's file. Every earlier version is read.

import { EMPTY_BOARD, SIDES, lineKey } from '../game/notation.js';

/** @import { TimeControl } from '../game/clock.js' */
/** @import { Player } from '../game/game.js' */
/** @import { PerSide, Result, Variant } from '../game/notation.js' */
/** @import { Verdict } from '../game/tree.js' */
/** @import { Review } from '../game/review.js' */

export const VERSION = 2;

/** @typedef {{comment?: string, annotation?: string, verdict?: Verdict, times?: PerSide<number>}} Remarks */
/** @typedef {{parent: number, action: string} & Remarks} SavedNode */

/**
 * @typedef {object} SavedGame Nodes are numbered from 1 in their order here, and the start is 0.
 * @property {number} version
 * @property {string} id
 * @property {Variant} variant
 * @property {string} start
 * @property {Remarks} root
 * @property {SavedNode[]} nodes Each after its parent, and siblings in order of rank.
 * @property {number} last The end of the main line.
 * @property {string[]} opening The first actions, if a book and not the players chose them.
 * @property {Result} result For listing the game without replaying it.
 * @property {PerSide<string>} names
 * @property {string} date Like 2025-01-31, or a start of that, or empty.
 * @property {PerSide<Player> | null} players
 * @property {boolean} isOpenEnded
 * @property {number} cursor
 * @property {boolean} flipped
 * @property {{control: TimeControl, times: PerSide<number>} | null} clock
 * @property {boolean} isPaused
 * @property {Record<string, Review>} reviews By `lineKey` of the line reviewed.
 * @property {Record<string, any>} data What other parts of the page keep with the game, by their names.
 * @property {number} [added] The library sets these three, in milliseconds since 1970.
 * @property {number} [changed]
 * @property {number | null} [deleted]
 * @property {string} [writer] Who wrote it last: see lock.js.
 */

/**
 * @typedef {Pick<SavedGame, 'id' | 'names' | 'date' | 'variant' | 'result'> & Facts} Entry A game in a list.
 * @typedef {object} Facts
 * @property {string} termination Of a verdict; empty if the board shows the end.
 * @property {string} [time] Of the day, if its record gave one.
 * @property {number} moves Actions of the main line, without the removals.
 * @property {boolean} isPlayedHere
 * @property {boolean} isReviewed
 * @property {string} comments All of them, for searching.
 * @property {number} added
 * @property {number} changed
 * @property {number | null} deleted
 */

/** @param {SavedGame} saved */
export function mainLineOf({ nodes, last }) {
  const actions = [];
  for (let node = nodes[last - 1]; node; node = nodes[node.parent - 1]) actions.push(node.action);
  return actions.reverse();
}

/** @param {SavedGame} saved */
export const verdictOf = (saved) => (saved.nodes[saved.last - 1] ?? saved.root).verdict;

/** @param {SavedGame} saved */
export const reviewOf = (saved) => saved.reviews[lineKey(mainLineOf(saved))] ?? null;

/**
 * @param {SavedGame} saved
 * @param {string[]} actions
 * @param {Review} review
 * @returns {SavedGame}
 */
export const withReview = (saved, actions, review) => ({
  ...saved,
  reviews: { ...saved.reviews, [lineKey(actions)]: review },
});

/** @param {SavedGame} saved */
export const isBlank = ({ nodes, start, root }) =>
  nodes.length === 0 && start === EMPTY_BOARD && !root.comment;

/**
 * What a person has made of a game, as text that is equal for equal work, however the nodes are numbered.
 * The cursor, the clocks and the reviews are not part of it.
 * @param {SavedGame} saved
 */
export function workOf(saved) {
  const branches = [{ action: '', ...saved.root }, ...saved.nodes].map((node) => {
    const { action, annotation, comment, verdict } = node;
    return /** @type {unknown[]} */ ([
      action + (annotation ?? ''),
      comment ?? '',
      verdict?.result,
      verdict?.termination,
    ]);
  });
  saved.nodes.forEach(({ parent }, index) => branches[parent]?.push(branches[index + 1]));
  const { variant, start, names, date, players } = saved;
  return JSON.stringify([
    variant,
    start,
    branches[0],
    mainLineOf(saved),
    names.white,
    names.black,
    date,
    players,
  ]);
}

/**
 * @param {SavedGame} saved
 * @returns {Entry}
 */
export function entryOf(saved) {
  const { id, names, date, variant, result, added = 0, changed = 0, deleted = null } = saved;
  return {
    ...{ id, names, date, variant, result, added, changed, deleted },
    termination: verdictOf(saved)?.termination ?? '',
    time: String(saved.data.record?.time ?? ''),
    moves: mainLineOf(saved).filter((action) => !action.startsWith('x')).length,
    isPlayedHere: saved.players !== null,
    isReviewed: reviewOf(saved) !== null,
    comments: [saved.root, ...saved.nodes].flatMap(({ comment }) => comment ?? []).join('\n'),
  };
}

/**
 * Version 1 had one verdict and one review, both of the main line, and no comments or date.
 * @param {any} old
 * @returns {SavedGame}
 */
function fromVersion1({ verdict, review, summary, ...same }) {
  const remarks = (/** @type {number} */ number) => (verdict && number === same.last ? { verdict } : {});
  return {
    ...same,
    version: VERSION,
    root: remarks(0),
    nodes: same.nodes.map((/** @type {SavedNode} */ node, /** @type {number} */ index) => {
      return { ...node, ...remarks(index + 1) };
    }),
    result: summary?.result,
    date: '',
    opening: [],
    isOpenEnded: !same.players && same.last === 0,
    isPaused: false,
    reviews: review ? { [lineKey(mainLineOf(same))]: review } : {},
    data: {},
  };
}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (value) => typeof value === 'string';
/** @type {Check} */
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** @type {Check} */
const isResult = (value) => ['p1win', 'p2win', 'draw', 'none'].includes(value);
/** @type {(value: any, check: Check) => boolean} */
const isPerSide = (value, check) => isObject(value) && SIDES.every((side) => check(value[side]));
/** @type {(value: any, most: number) => boolean} */
const isNumberTo = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
/** @type {Check} */
const areRemarks = (value) =>
  isObject(value) &&
  isText(value.comment ?? '') &&
  isText(value.annotation ?? '') &&
  (!value.verdict || (isResult(value.verdict.result) && isText(value.verdict.termination))) &&
  (!value.times || isPerSide(value.times, Number.isFinite));

// No game has this many actions, and a deeper tree would overflow the stack.
const MAX_DEPTH = 500;

/** @type {Check} */
function areNodes(nodes) {
  if (!Array.isArray(nodes)) return false;
  const [depths, seen] = [[0], new Set()];
  return nodes.every((node, index) => {
    if (!isNumberTo(node?.parent, index) || !isText(node.action) || !/^[a-z\d-]+$/.test(node.action))
      return false;
    const depth = (depths[node.parent] ?? 0) + 1;
    depths.push(depth);
    return depth <= MAX_DEPTH && seen.add(`${node.parent} ${node.action}`).size > index;
  });
}

/** @type {Record<string, (value: any, game: any) => boolean>} The referee judges the actions on opening. */
const FIELDS = {
  id: isText,
  variant: (variant) => variant === 'standard' || variant === 'blitz',
  start: (start) => isText(start) && /^[\w/ -]+$/.test(start),
  root: areRemarks,
  nodes: (nodes) => areNodes(nodes) && nodes.every(areRemarks),
  last: (last, game) => isNumberTo(last, game.nodes.length),
  cursor: (cursor, game) => isNumberTo(cursor, game.nodes.length),
  result: isResult,
  names: (names) => isPerSide(names, isText),
  date: (date) => isText(date) && /^(\d{4}(-\d\d){0,2})?$/.test(date),
  opening: Array.isArray,
  players: (players) =>
    players === null ||
    isPerSide(players, (player) => [player?.level, player?.moveTime].every(Number.isFinite)),
  clock: (clock) =>
    clock === null ||
    ([clock?.control?.initial, clock?.control?.increment].every(Number.isFinite) &&
      isPerSide(clock.times, Number.isFinite)),
  reviews: (reviews) =>
    isObject(reviews) &&
    Object.values(reviews).every(
      (review) => Array.isArray(review?.turns) && review.turns.every(isObject) && isObject(review.accuracy),
    ),
  data: isObject,
  added: (time) => Number.isFinite(time ?? 0),
  changed: (time) => Number.isFinite(time ?? 0),
  deleted: (time) => Number.isFinite(time ?? 0),
};

/**
 * A game of any version in today's form. Fails, with the cause, on anything else.
 * @param {any} value
 * @returns {SavedGame}
 */
export function readSaved(value) {
  if (!isObject(value) || !Number.isInteger(value.version)) throw new Error('it is not a game');
  if (value.version !== 1 && value.version !== VERSION)
    throw new Error(`it is of version ${value.version}, and this page reads up to ${VERSION}`);
  const saved = value.version === 1 && areNodes(value.nodes) ? fromVersion1(value) : value;
  for (const [name, check] of Object.entries(FIELDS)) {
    if (!check(saved[name], saved)) throw new Error(`its “${name}” is damaged`);
  }
  return saved;
}
