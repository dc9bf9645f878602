// Moves into the library the games that a browser holds in other places.

import { Database } from './database.js';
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
 * Games of version 1 are a list of recent ones in localStorage, and each tab's own in sessionStorage.
 * What cannot be read stays where it is, and so does everything until it is safe elsewhere.
 * @param {Library} library
 */
export async function migrateVersion1(library) {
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

/**
 * Copies the browser's database into a library on disk, once. The database stays as it is.
 * Gives the number of new games, or nothing if there was nothing to copy.
 * @param {Library} library
 * @param {string} folder
 * @param {() => void} onStart
 */
export async function migrateDatabase(library, folder, onStart) {
  if (!(await Database.exists())) return null;
  const database = new Database();
  // By folder, when the latest game that was copied had changed.
  const copied = { ...readItem('localStorage', 'copied') };
  const entries = (await database.entries()).filter(({ changed }) => changed > (copied[folder] ?? -1));
  if (entries.length === 0) return null;
  onStart();
  const count = await library.add([...(await database.read(entries.map(({ id }) => id))).values()]);
  copied[folder] = entries.reduce((latest, { changed }) => Math.max(latest, changed), 0);
  writeItem('localStorage', 'copied', copied);
  return count;
}
