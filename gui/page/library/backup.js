// The whole library as one file: JSON, with a game on each line.

import { messageOf } from '../game/wording.js';
import { readSaved } from './format.js';

/** @import { SavedGame } from './format.js' */

/** @typedef {{games: SavedGame[], state: Record<string, unknown>}} Backup `state` is as in state.js. */

const FORMAT = 'ringside-library';
const VERSION = 1;
const MAX_MEBIBYTES = 400;

/** @param {Backup} backup */
export function writeBackup({ games, state }) {
  const head = `{"format":"${FORMAT}","version":${VERSION},"state":${JSON.stringify(state)},"games":[`;
  const lines = games.map((game, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(game)}`);
  return new Blob([head, ...lines, '\n]}\n'], { type: 'application/json' });
}

/** @param {Blob} content */
export async function isBackup(content) {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(await content.slice(0, 200).text());
}

/**
 * Fails if the file is no library. A damaged game is left out, and named among the errors.
 * @param {Blob} content
 * @returns {Promise<Backup & {errors: string[]}>}
 */
export async function readBackup(content) {
  if (content.size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`The file is over ${MAX_MEBIBYTES} MiB.`);
  let file;
  try {
    file = JSON.parse(await content.text());
  } catch (error) {
    throw new Error('The file is not a saved library, or is cut short.', { cause: error });
  }
  if (file?.format !== FORMAT || !Array.isArray(file.games))
    throw new Error('The file is not a saved library.');
  if (file.version !== VERSION)
    throw new Error(
      `The library is of version ${JSON.stringify(file.version)}, and this page reads version ${VERSION}.`,
    );
  const games = [];
  const errors = [];
  for (const [index, game] of file.games.entries()) {
    try {
      games.push(readSaved(game));
    } catch (error) {
      errors.push(`Game ${index + 1} of the file was left out: ${messageOf(error)}.`);
    }
  }
  return { games, errors, state: typeof file.state === 'object' ? { ...file.state } : {} };
}
