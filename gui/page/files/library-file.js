// Saving the library to a file and restoring it, and the warning when it cannot be stored.

import { download } from '../dom.js';
import { counted, dayOf, messageOf } from '../game/wording.js';
import { readBackup, writeBackup } from '../library/backup.js';
import { readState, stateNames, updateState } from '../library/state.js';
import { button } from '../parts/controls.js';
import { toast, warning } from '../parts/notices.js';
import { mergeState } from './progress.js';

/** @import { Library } from '../library/library.js' */

const ERRORS_SHOWN = 10;

/** @param {Library} library */
export async function saveLibrary(library) {
  const state = Object.fromEntries(stateNames().map((name) => [name, readState(name)]));
  const games = await library.games().catch((error) => {
    const { waiting } = library;
    if (waiting.length === 0) throw error;
    toast(
      `${messageOf(error)} The file has only the ${counted(waiting.length, 'game')} waiting to be stored.`,
      'error',
    );
    return waiting;
  });
  download(writeBackup({ games, state }), `ringside-library-${dayOf(Date.now())}.json`);
}

/**
 * Adds what the files have and the library lacks. Nothing in the library is replaced.
 * @param {Library} library
 * @param {Blob[]} files
 */
export async function restoreLibrary(library, files) {
  const backups = await Promise.all(files.map(readBackup));
  const [games, errors] = [
    backups.flatMap((backup) => backup.games),
    backups.flatMap((backup) => backup.errors),
  ];
  const count = await library.add(games);
  for (const [name, value] of backups.flatMap(({ state }) => Object.entries(state)))
    updateState(name, (present) => mergeState(name, present, value));
  const more = errors.length - ERRORS_SHOWN;
  return {
    summary: describeAdded(count, games.filter((game) => !game.deleted).length),
    errors: more > 0 ? [...errors.slice(0, ERRORS_SHOWN), `So were ${more} more.`] : errors,
  };
}

/**
 * @param {number} added
 * @param {number} offered
 */
export const describeAdded = (added, offered) =>
  `Added ${counted(added, 'game')}${added < offered ? `; the library already had ${offered - added}` : ''}.`;

/** @param {Library} library */
export function watchStorage(library) {
  library.listen((news) => {
    if (news.kind !== 'trouble') return;
    const advice = 'A saved file holds them too. If room is short, erase deleted games.';
    warning(
      news.cause && `The latest changes are waiting to be stored: ${news.cause}. ${advice}`,
      button('Save the library', () => saveLibrary(library)),
      button('Try again', () => library.flush()),
    );
  });
  addEventListener('beforeunload', (event) => library.isSafe || event.preventDefault());
  void library.flush();
}
