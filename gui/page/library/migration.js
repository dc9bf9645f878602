// Moves into the library what the first release kept: a list of recent games in localStorage, and each tab's
// own game in sessionStorage.

import { isBlank, readSaved } from './format.js';
import { readItem, writeItem, writeTabState } from './state.js';

/** @import { Library } from './library.js' */

/** @param {unknown} value */
function readable(value) {
  try {
    return readSaved(value);
  } catch {
    return null;
  }
}

/**
 * What cannot be read stays where it is, and so does everything until it is safe elsewhere.
 * @param {Library} library
 */
export async function migrate(library) {
  const [list, own] = [readItem('localStorage', 'games'), readItem('sessionStorage', 'game')];
  const recent = Array.isArray(list) ? list : [];
  const games = [...recent, own].flatMap((value) => readable(value) ?? []);
  const current = readable(own) ?? games[0];
  if (!current) return;
  const now = Date.now();
  // The list had the newest first.
  games.forEach((game, index) => isBlank(game) || library.save(null, { ...game, changed: now - index }));
  writeTabState('game', current);
  await library.flush();
  if (!library.isSafe) return;
  const unread = recent.filter((value) => !readable(value));
  writeItem('localStorage', 'games', unread.length > 0 ? unread : null);
  if (readable(own)) writeItem('sessionStorage', 'game', null);
}
