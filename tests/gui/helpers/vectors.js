// Positions and games from tests/vectors and tests/samples.

import { readFileSync } from 'node:fs';

import { sourcePath } from './server.js';

/** @param {string} name */
const read = (name) => readFileSync(sourcePath(`tests/vectors/${name}`), 'utf8');

/**
 * The first position of a case of the rules.
 * @param {string} title How its title starts.
 */
export function positionOf(title) {
  const position = /^position (.*)$/m.exec(read('rules.txt').split(`case ${title}`)[1] ?? '')?.[1];
  if (!position) throw new Error(`there is no case "${title}"`);
  return position;
}

/** Whole games, each as its actions with spaces between them. */
export const GAMES = read('games.txt')
  .split('\n')
  .filter((line) => line.includes(' ; ') && !line.startsWith('#'))
  .map((line) => line.split(' ; ')[0] ?? '');

// White wins by three rings to one.
export const WHITE_WIN = GAMES[2] ?? '';

/** @param {string} name */
export const jsonSample = (name) => JSON.parse(readFileSync(sourcePath(`tests/samples/${name}`), 'utf8'));
