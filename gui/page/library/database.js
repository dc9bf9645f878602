// The library in IndexedDB: whole games, and beside them small entries, so that listing thousands is quick.

import { entryOf } from './format.js';

/** @import { Entry, SavedGame } from './format.js' */

const NAME = 'ringside';
const VERSION = 1;
const STORES = ['games', 'entries'];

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

/** The stores, within one transaction. */
class Shelf {
  #games;
  #entries;

  /** @param {IDBTransaction} transaction */
  constructor(transaction) {
    this.#games = transaction.objectStore('games');
    this.#entries = transaction.objectStore('entries');
  }

  /**
   * @param {string} id
   * @returns {Promise<SavedGame | undefined>}
   */
  get(id) {
    return answerTo(this.#games.get(id));
  }

  /** @returns {Promise<SavedGame[]>} */
  games() {
    return answerTo(this.#games.getAll());
  }

  /** @returns {Promise<Entry[]>} */
  entries() {
    return answerTo(this.#entries.getAll());
  }

  /** @param {SavedGame} game */
  put(game) {
    this.#games.put(game);
    this.#entries.put(entryOf(game));
  }

  /** @param {string} id */
  delete(id) {
    this.#games.delete(id);
    this.#entries.delete(id);
  }
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /**
   * Does work that is stored whole or not at all.
   * @template T
   * @param {'readonly' | 'readwrite'} mode
   * @param {(shelf: Shelf) => T | Promise<T>} work It may wait for nothing but the shelf.
   * @returns {Promise<T>}
   */
  async transact(mode, work) {
    const transaction = (await this.#connect()).transaction(STORES, mode);
    const end = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('the change was cancelled'));
    });
    const attempt = async () => {
      try {
        return await work(new Shelf(transaction));
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      }
    };
    return (await Promise.all([attempt(), end]))[0];
  }

  /** Whether the browser allows the database at all. */
  isAvailable() {
    return this.#connect().then(
      () => true,
      () => false,
    );
  }

  async #connect() {
    this.#connection ??= this.#open();
    try {
      return await this.#connection;
    } catch (error) {
      this.#connection = null;
      throw error;
    }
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
      this.#connection = null;
    };
    return database;
  }
}
