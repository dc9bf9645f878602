// Puzzles from the games in the player's library.

import { recordOf } from '../library/records.js';
import { readItem, writeItem } from '../library/state.js';
import { findPuzzles } from './requests.js';

/** @import { Library } from '../library/library.js' */
/** @import { Puzzle } from './requests.js' */

// By id, the length at which a game had no new puzzle. Losing this costs only time.
const SPENT_GAMES = 'spent-puzzle-games.1';

/**
 * A new puzzle from the latest game that has one.
 * @param {Library} library
 * @param {(puzzle: Puzzle) => boolean} isNew
 * @param {{signal: AbortSignal, onGame: (number: number, total: number) => void}} watchers
 */
export async function findOwnPuzzle(library, isNew, { signal, onGame }) {
  const entries = await library.list();
  /** @type {Record<string, number>} */
  const spent = { ...readItem('localStorage', SPENT_GAMES) };
  for (const [index, { id, moves }] of entries.entries()) {
    const saved = spent[id] !== moves && (await library.get(id));
    signal.throwIfAborted();
    if (!saved) continue;
    onGame(index + 1, entries.length);
    const puzzle = (await findPuzzles(recordOf(saved), signal)).find(isNew);
    if (puzzle) return puzzle;
    spent[id] = moves;
    writeItem('localStorage', SPENT_GAMES, spent);
  }
  return null;
}
