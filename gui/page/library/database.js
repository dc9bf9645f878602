// A store in IndexedDB: whole games, and beside them small entries, so that listing thousands is quick.

import { entryOf } from './format.js';

/** @import { Entry, SavedGame } from './format.js' */
/** @import { Store } from './library.js' */

const NAME = 'ringside';
const VERSION = 1;
const STORES = ['games', 'entries'];
// Safari may never answer.
const PATIENCE_TO_OPEN_MS = 10_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBObjectStore} games
 * @param {string[]} ids
 */
async function readFrom(games, ids) {
  /** @type {(SavedGame | undefined)[]} */
  const found = await Promise.all(ids.map((id) => answerTo(games.get(id))));
  return new Map(found.flatMap((game) => (game ? [[game.id, game]] : [])));
}

/** @implements {Store} */
export class Database {
  /** @type {Promise<IDBDatabase>[] | null} The opening, and its deadline. */
  #attempt = null;

  /** A browser that cannot tell is taken to have one. */
  static async exists() {
    const databases = await globalThis.indexedDB?.databases?.().catch(() => []);
    return databases?.some(({ name }) => name === NAME) ?? Boolean(globalThis.indexedDB);
  }

  /** @returns {Promise<Entry[]>} */
  entries() {
    return this.#transact('readonly', (_games, entries) => answerTo(entries.getAll()));
  }

  /** @type {Store['read']} */
  read(ids) {
    return this.#transact('readonly', (games) => readFrom(games, ids));
  }

  /** @type {Store['update']} */
  update(ids, change) {
    return this.#transact('readwrite', async (games, entries) => {
      for (const [id, game] of change(await readFrom(games, ids))) {
        if (game) {
          games.put(game);
          entries.put(entryOf(game));
        } else {
          games.delete(id);
          entries.delete(id);
        }
      }
    });
  }

  /**
   * Does work that is stored whole or not at all.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(games: IDBObjectStore, entries: IDBObjectStore) => Promise<T>} work It may wait only for these.
   */
  async #transact(mode, work) {
    try {
      const transaction = (await this.#connect()).transaction(STORES, mode);
      const end = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const done = work(transaction.objectStore('games'), transaction.objectStore('entries')).catch(
        (error) => {
          if (!transaction.error) transaction.abort();
          throw transaction.error ?? error;
        },
      );
      return (await Promise.all([done, end]))[0];
    } catch (cause) {
      const isFull = cause instanceof Error && cause.name === 'QuotaExceededError';
      throw new Error(`this browser’s storage ${isFull ? 'is full' : 'cannot be used just now'}`, { cause });
    }
  }

  // Past the deadline nobody waits again, and an answer that comes later still counts.
  #connect() {
    if (!this.#attempt) {
      const opening = this.#open();
      opening.catch(() => (this.#attempt = null));
      this.#attempt = [opening, new Promise((_, reject) => setTimeout(reject, PATIENCE_TO_OPEN_MS))];
    }
    return Promise.race(this.#attempt);
  }

  async #open() {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      for (const store of STORES) request.result.createObjectStore(store, { keyPath: 'id' });
    };
    const database = await answerTo(request);
    // A tab that is left open must not hold up a later release's upgrade.
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#attempt = null;
    };
    return database;
  }
}
