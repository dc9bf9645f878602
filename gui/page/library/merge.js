// What becomes of a change to a game that another tab may have changed too.

import { workOf } from './format.js';

/** @import { SavedGame } from './format.js' */

/**
 * @typedef {object} Change
 * @property {SavedGame | null} before The game as the tab last knew it; nothing for one that is to be added.
 * @property {SavedGame} after
 * @property {number} time
 */

/**
 * The items that a change has set, to be spread over a whole.
 * @template {object} T
 * @param {T | undefined} before
 * @param {T} after
 */
function differences(before, after) {
  const items = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before?.[/** @type {keyof T} */ (name)]),
  );
  return /** @type {T} */ (Object.fromEntries(items));
}

/**
 * A clock that ran out on a stale copy of the game is nobody's work.
 * @param {SavedGame} saved
 */
function withoutLossOnTime(saved) {
  const nodes = saved.nodes.map((node, index) =>
    index + 1 === saved.last && node.verdict?.termination === 'time' ? { ...node, verdict: undefined } : node,
  );
  return { ...saved, nodes };
}

/**
 * The game to store. It is nothing for a game outside the library that was only looked at, and 'conflict' if
 * both the store and the change hold new work, in which case both must be kept. Applying a change twice does
 * no harm.
 * @param {SavedGame | undefined} stored
 * @param {Change} change
 * @returns {SavedGame | undefined | 'conflict'}
 */
export function merge(stored, { before, after, time }) {
  const [old, mine] = [before && workOf(before), workOf(after)];
  const reviews = differences(before?.reviews, after.reviews);
  const data = differences(before?.data, after.data);
  if (!stored) {
    const isTouched = mine !== old || Object.keys({ ...reviews, ...data }).length > 0;
    return isTouched ? { added: time, changed: time, deleted: null, ...after } : undefined;
  }
  const extras = { reviews: { ...stored.reviews, ...reviews }, data: { ...stored.data, ...data } };
  const theirs = workOf(stored);
  if (theirs !== old && theirs !== mine) {
    return mine === old || workOf(withoutLossOnTime(after)) === old ? { ...stored, ...extras } : 'conflict';
  }
  // The nodes' numbers go together.
  const { nodes, last, cursor } = after;
  return {
    ...stored,
    ...differences(before ?? undefined, after),
    ...{ nodes, last, cursor, ...extras },
    ...(mine === theirs ? {} : { changed: time, deleted: null }),
  };
}

/**
 * A game from a file or a record, put beside what the library has under its id. The library's cursor, clocks
 * and reviews stay.
 * @param {SavedGame} stored
 * @param {SavedGame} added With the same work.
 * @returns {SavedGame}
 */
export const mergeSame = (stored, added) => ({
  ...stored,
  reviews: { ...added.reviews, ...stored.reviews },
  data: { ...added.data, ...stored.data },
  deleted: added.deleted ? stored.deleted : null,
});
