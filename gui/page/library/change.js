// What changes and additions make of the stored games.

import { idFor, newId } from '../game/ids.js';
import { workOf } from './format.js';

/** @import { SavedGame } from './format.js' */

/**
 * @typedef {object} Change
 * @property {SavedGame | null} before The game as the tab last knew it; nothing for one that is to be added.
 * @property {SavedGame} after
 * @property {number} time
 * @property {boolean} [isAutomatic] Whether it holds no work of a person's.
 * @property {string} [writer]
 */

/**
 * A change's writer held the game's lock, so it is simply the next state. But locks do not reach another browser,
 * and a change may have waited for days, so the store may have moved on.
 *
 * Gives the game to store. It is nothing for a game outside the library that was only looked at, and 'conflict' if a
 * person's work would replace other work, in which case both are kept. Applying a change twice does no harm.
 * @param {SavedGame | undefined} stored
 * @param {Change} change
 * @returns {SavedGame | undefined | 'conflict'}
 */
export function applyChange(stored, { before, after, time, isAutomatic, writer }) {
  const [old, mine] = [before && workOf(before), workOf(after)];
  if (!stored) {
    const isWanted = mine !== old || Object.keys(after.reviews).length > 0;
    return isWanted ? { added: time, changed: time, deleted: null, ...after, writer } : undefined;
  }
  const theirs = workOf(stored);
  const reviews = { ...stored.reviews, ...after.reviews };
  const isBehind = theirs !== old && theirs !== mine;
  if (isBehind && mine !== old && !isAutomatic) return 'conflict';
  if (isBehind || (mine === old && stored.isPaused !== before?.isPaused)) return { ...stored, reviews };
  return { ...stored, ...after, reviews, writer, ...(mine !== theirs && { changed: time, deleted: null }) };
}

/**
 * Where a game is looked for: under its own id, and where it is put if other work has that.
 * @param {SavedGame} game
 */
export const idsFor = (game) => [game.id, idFor(game.id + workOf(game))];

/**
 * The games to store when some are added. One that is there already keeps its cursor, clocks and reviews.
 * @param {Map<string, SavedGame>} found What the store has under their `idsFor`.
 * @param {SavedGame[]} games
 * @param {boolean} areRecords A record's game is there already, however it has been edited.
 */
export function applyAddition(found, games, areRecords) {
  const time = Date.now();
  /** @type {Map<string, SavedGame>} */
  const written = new Map();
  const lookUp = (/** @type {string} */ id) => written.get(id) ?? found.get(id);
  let newCount = 0;
  for (const game of games) {
    const id =
      idsFor(game).find((each) => areRecords || workOf(lookUp(each) ?? game) === workOf(game)) ?? newId();
    const stored = lookUp(id);
    if (!game.deleted && (!stored || stored.deleted)) ++newCount;
    const merged = stored && {
      ...stored,
      reviews: { ...game.reviews, ...stored.reviews },
      data: { ...game.data, ...stored.data },
      deleted: game.deleted ? stored.deleted : null,
    };
    written.set(id, merged ?? { added: time, changed: time, ...game, id });
  }
  return { written, newCount };
}
