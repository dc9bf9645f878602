// What the browser keeps. Each tab has its own game, and a new tab takes the one that changed last.

/** @import { SavedGame } from './saved.js' */

const TAB_GAME = 'ringside.game';
const RECENT_GAMES = 'ringside.games';
const SETTINGS = 'ringside.settings';
const MAX_RECENT_GAMES = 20;

const DEFAULT_SETTINGS = {
  theme: 'system',
  animate: true,
  warnOfBlunders: false,
  analyse: true,
  lines: 3,
  hash: 64,
  threads: 1,
};
/** @typedef {typeof DEFAULT_SETTINGS} Settings */

/**
 * Nothing if the item is missing or damaged, or the browser forbids storage.
 * @param {'localStorage' | 'sessionStorage'} storage
 * @param {string} key
 */
function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** @returns {SavedGame[]} Newest first. */
export function recentGames() {
  const games = read('localStorage', RECENT_GAMES);
  return Array.isArray(games) ? games.filter((game) => game?.names && game.summary && game.nodes) : [];
}

/** @returns {SavedGame | undefined} */
export function currentGame() {
  return read('sessionStorage', TAB_GAME) ?? recentGames()[0];
}

/** @param {SavedGame} game */
export function storeGame(game) {
  const text = JSON.stringify(game);
  // A tab that has been left alone must not undo what another has saved since.
  if (text === sessionStorage.getItem(TAB_GAME)) return;
  sessionStorage.setItem(TAB_GAME, text);
  const others = recentGames().filter((other) => other.id !== game.id && other.nodes.length > 0);
  localStorage.setItem(RECENT_GAMES, JSON.stringify([game, ...others].slice(0, MAX_RECENT_GAMES)));
}

/** @returns {Settings} */
export function loadSettings() {
  return { ...DEFAULT_SETTINGS, ...read('localStorage', SETTINGS) };
}

/** @param {Settings} settings */
export function storeSettings(settings) {
  localStorage.setItem(SETTINGS, JSON.stringify(settings));
}
