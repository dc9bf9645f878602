// Small things that the browser keeps: settings, a tab's place, progress. Reading and writing are immediate.

/** @import { Setup } from '../client/requests.js' */

const PREFIX = 'ringside.';
const STATE = 'state.';
const STATE_TIME = 'state-time.';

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
 * and folder hold it.
 * @param {string} name
 */
export const readState = (name) => readItem('localStorage', STATE + name);

/** @typedef {{value: any, time: number}} DatedState With the time of its last change. */

/** @type {Set<() => void>} */
const stateListeners = new Set();

/** @param {() => void} listener Called after each `updateState` in this tab. */
export const onStateChange = (listener) => void stateListeners.add(listener);

/**
 * @param {string} name
 * @returns {DatedState}
 */
export const readDatedState = (name) => ({
  value: readState(name),
  time: Number(readItem('localStorage', STATE_TIME + name)),
});

/**
 * @param {string} name
 * @param {DatedState} state
 */
export const writeDatedState = (name, { value, time }) =>
  writeItem('localStorage', STATE + name, value) && writeItem('localStorage', STATE_TIME + name, time);

/**
 * Changes a state from its present value, which another tab may have written. Fails if it cannot be kept.
 * @template T
 * @param {string} name
 * @param {(present: any) => T} change
 */
export function updateState(name, change) {
  const present = readDatedState(name);
  const value = change(present.value);
  if (!writeDatedState(name, { value, time: Math.max(Date.now(), present.time + 1) }))
    throw new Error('This browser’s storage is full or switched off, so that will not be remembered.');
  for (const listener of stateListeners) listener();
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
