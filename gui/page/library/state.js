// Small things that the browser keeps: settings, a tab's place, progress. Reading and writing are immediate.

/** @import { Setup } from '../client/requests.js' */

const PREFIX = 'ringside.';
const STATE = 'state.';

/** @typedef {'localStorage' | 'sessionStorage'} Area */

/**
 * Nothing if the item is missing or damaged, or the browser forbids storage.
 * @param {Area} area
 * @param {string} key
 * @returns {any}
 */
export function readItem(area, key) {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Tells whether the browser took it. If not, the earlier value stays.
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value Null removes the item.
 */
export function writeItem(area, key, value) {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length)).sort();
  } catch {
    return [];
  }
}

/**
 * What a part of the page keeps under its name, such as progress. All tabs share it, and the library's file
 * holds it.
 * @param {string} name
 */
export const readState = (name) => readItem('localStorage', STATE + name);

/**
 * Changes that from its present value, which another tab may have written. Fails if it cannot be kept.
 * @template T
 * @param {string} name
 * @param {(present: any) => T} change
 */
export function updateState(name, change) {
  const value = change(readState(name));
  if (!writeItem('localStorage', STATE + name, value))
    throw new Error('This browser’s storage is full or switched off, so that will not be remembered.');
  return value;
}

export const stateNames = () => keysFrom(STATE).map((key) => key.slice(STATE.length));

/**
 * What each tab has for itself. A new tab starts with the last value that any tab shared.
 * @param {string} name
 */
export const readTabState = (name) =>
  readItem('sessionStorage', `tab.${name}`) ?? readItem('localStorage', `tab.${name}`);

/**
 * @param {string} name
 * @param {unknown} value
 * @param {boolean} isShared
 */
export function writeTabState(name, value, isShared = true) {
  if (isShared) writeItem('localStorage', `tab.${name}`, value);
  return writeItem('sessionStorage', `tab.${name}`, value);
}

const DEFAULT_SETTINGS = {
  theme: 'system',
  animate: true,
  warnOfBlunders: false,
  analyse: true,
  lines: 3,
  threads: 1,
};
/** @typedef {typeof DEFAULT_SETTINGS & {hash: number}} Settings */

/**
 * @param {Setup} setup
 * @returns {Settings}
 */
export function loadSettings({ defaultHash, limits }) {
  const settings = { ...DEFAULT_SETTINGS, hash: defaultHash, ...readItem('localStorage', 'settings') };
  return {
    ...settings,
    hash: Math.min(settings.hash, limits.hash),
    threads: Math.min(settings.threads, limits.threads),
  };
}

/**
 * Leaves the other settings as they are stored, since another tab may have changed them.
 * @param {Partial<Settings>} changes
 */
export const storeSettings = (changes) =>
  writeItem('localStorage', 'settings', { ...readItem('localStorage', 'settings'), ...changes });
