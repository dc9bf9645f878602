// One tab at a time writes a game: the one that holds its Web Lock. A lock ends with its tab, however that ends.

import { newId } from '../game/ids.js';
import { readItem, writeItem } from './state.js';

const PREFIX = 'ringside.game.';

/** @type {string | undefined} */
let writer;

/**
 * Names the tabs that share locks, which are those of one browser and one address. On plain HTTP there are no
 * locks, and each tab is on its own.
 */
export function writerId() {
  if (writer) return writer;
  writer = String((navigator.locks && readItem('localStorage', 'writer')) ?? newId());
  if (navigator.locks) writeItem('localStorage', 'writer', writer);
  return writer;
}

/** The ids of the games that some tab writes. */
export async function lockedGames() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const names = (locks?.held ?? []).map(({ name = '' }) => name);
  return new Set(names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length)));
}

export class GameLock {
  /** @type {{id: string, release: () => void} | null} */
  #held = null;
  #onLost;

  /** @param {() => void} onLost Called when another tab takes the lock. */
  constructor(onLost) {
    this.#onLost = onLost;
  }

  /** @param {string} id */
  async isHeldElsewhere(id) {
    return id !== this.#held?.id && (await lockedGames()).has(id);
  }

  /**
   * It does not wait for the holder, who may be frozen.
   * @param {string} id
   */
  take(id) {
    if (id === this.#held?.id) return;
    this.release();
    const held = (this.#held = { id, release() {} });
    const released = new Promise((resolve) => (held.release = () => resolve(null)));
    navigator.locks
      ?.request(PREFIX + id, { steal: true }, () => released)
      .catch((error) => {
        // Any other error is from a browser that forbids storage, and with it locks.
        if (error.name !== 'AbortError' || held !== this.#held) return;
        this.release();
        this.#onLost();
      });
  }

  release() {
    this.#held?.release();
    this.#held = null;
  }
}
