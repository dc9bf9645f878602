// Progress, such as the puzzles', that is kept in two places: the browser, and a file or the library's folder.

import { mergeSolved } from '../learn/practice.js';
import { onStateChange, readDatedState, stateNames, writeDatedState } from '../library/state.js';
import { mergeProgress } from '../puzzles/progress.js';

/** @import { Folder } from '../library/folder.js' */
/** @import { DatedState } from '../library/state.js' */

/** @type {Map<string, (first: any, second: any) => unknown>} By the state's name. */
const MERGES = new Map(Object.entries({ puzzles: mergeProgress, rules: mergeSolved }));

/**
 * Two copies of a state as one. Where only one can count, it is the first, or the one of a later version.
 * @param {string} name
 * @param {any} first
 * @param {any} second
 */
export function mergeState(name, first, second) {
  if (!(first instanceof Object && second instanceof Object)) return first ?? second;
  const merge = MERGES.get(name);
  if (!merge) return { ...second, ...first };
  return second.version > first.version ? second : merge(first, second);
}

/**
 * Keeps the folder's progress and the browser's alike, from now on. The page reads only the browser's.
 * @param {Folder} folder
 */
export function mirrorProgress(folder) {
  /** @type {Map<string, DatedState>} What the folder has had from this browser, or given to it. */
  let shared = new Map();

  /** @type {(name: string, there: DatedState | undefined) => DatedState} */
  const reconcile = (name, there) => {
    const here = readDatedState(name);
    if (!there || (there.time === shared.get(name)?.time && here.time > there.time)) return here;
    const [newer, older] = here.time >= there.time ? [here, there] : [there, here];
    const value = mergeState(name, newer.value, older.value);
    const isNew = JSON.stringify(value) !== JSON.stringify(there.value);
    const merged = { value, time: Math.max(here.time, there.time + Number(isNew)) };
    writeDatedState(name, merged);
    return merged;
  };

  const exchange = async () => {
    let written = shared;
    await folder.updateProgress((stored) => {
      const names = new Set([...stored.keys(), ...stateNames()]);
      return (written = new Map([...names].map((name) => [name, reconcile(name, stored.get(name))])));
    });
    shared = new Map([...written].filter(([name, { time }]) => readDatedState(name).time >= time));
  };

  let queue = Promise.resolve();
  // After a failure the browser still has it all, and the next exchange brings it.
  const enqueue = () => (queue = queue.then(exchange).catch(() => {}));
  onStateChange(enqueue);
  addEventListener('focus', enqueue);
  return enqueue();
}
