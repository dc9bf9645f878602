// The games that the browser keeps, which all its tabs share.
//
// IndexedDB writes take a while, and may fail. So each change is first noted in localStorage, at once, and
// stays there until the database has it. Reading takes those changes into account, and so does the next visit.

import { Database } from './database.js';
import { entryOf, workOf } from './format.js';
import { idFor, newId } from '../game/ids.js';
import { merge, mergeSame } from './merge.js';
import { keysFrom, readItem, writeItem } from './state.js';

/** @import { Entry, SavedGame } from './format.js' */
/** @import { Change } from './merge.js' */

/** @typedef {Change & {key: string, isNoted: boolean}} Unsaved */

/**
 * @typedef {{kind: 'changed', ids: string[], isSlight?: boolean}
 *   | {kind: 'claimed', id: string}
 *   | {kind: 'copied', id: string, copyId: string}
 *   | {kind: 'trouble', cause: string | null}} News
 *   'changed' is from any tab, and slight if no list would show it. 'claimed' is from another tab that plays a game. 'copied' says that this tab's
 *   work conflicted with another's, and has a new id. 'trouble' says why changes cannot be stored.
 */

const UNSAVED = 'unsaved.';

/** @param {unknown} error */
const causeOf = (error) =>
  error instanceof Error && error.name === 'QuotaExceededError'
    ? 'this browser’s storage is full'
    : `this browser refuses to store games (${error instanceof Error ? error.message : error})`;

/** @param {SavedGame | undefined} game */
const listingOf = (game) => game && JSON.stringify(entryOf(game));

export class Library {
  #database = new Database();
  #tabs = new BroadcastChannel('ringside.library');
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();
  /** @type {Unsaved[]} Oldest first. */
  #unsaved = keysFrom(UNSAVED).flatMap((key) => {
    const change = readItem('localStorage', key);
    return change?.after ? [{ ...change, key, isNoted: true }] : [];
  });
  /** @type {Unsaved | undefined} */
  #writing;
  #flushed = Promise.resolve();
  #changeCount = 0;
  #hasAskedToPersist = false;

  constructor() {
    this.#tabs.onmessage = (event) => this.#tell(event.data);
  }

  /** Whether closing the page would lose nothing. */
  get isSafe() {
    return this.#unsaved.every((change) => change.isNoted);
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
  }

  /**
   * Tells the other tabs that this one now runs a game's clocks and engines.
   * @param {string} id
   */
  claim(id) {
    this.#tabs.postMessage({ kind: 'claimed', id });
  }

  /** @param {string} id */
  async get(id) {
    const unsaved = this.#unsaved.filter(({ after }) => after.id === id).map((change) => ({ ...change }));
    let game = await this.#read((shelf) => shelf.get(id), undefined);
    for (const change of unsaved) {
      const merged = merge(game, change);
      game = merged === 'conflict' ? change.after : merged;
    }
    return game;
  }

  /**
   * The last changed first.
   * @param {{deleted?: boolean}} which The deleted games, in place of the others.
   * @returns {Promise<Entry[]>}
   */
  async list({ deleted = false } = {}) {
    const entries = await this.#withUnsaved(
      this.#read((shelf) => shelf.entries(), []),
      entryOf,
    );
    return entries
      .filter((entry) => Boolean(entry.deleted) === deleted)
      .sort((one, other) => other.changed - one.changed);
  }

  /** Every game, with the deleted ones. */
  games() {
    return this.#withUnsaved(
      this.#read((shelf) => shelf.games(), []),
      (game) => game,
    );
  }

  /**
   * Stores what differs between two states of a game. It never overwrites another tab's work.
   * @param {SavedGame | null} before Nothing adds the game.
   * @param {SavedGame} after
   */
  save(before, after) {
    const time = Date.now();
    let change = this.#unsaved.at(-1);
    if (change?.after === before && change !== this.#writing) {
      Object.assign(change, { after, time });
    } else {
      // The keys sort in the order of the changes.
      const order = [time, this.#changeCount++].map((number) => String(number).padStart(15, '0')).join('.');
      change = { before, after, time, key: `${UNSAVED}${order}.${newId()}`, isNoted: false };
      this.#unsaved.push(change);
    }
    this.#note(change);
    void this.flush();
  }

  /**
   * @param {string} id
   * @param {(game: SavedGame) => SavedGame} change Gives a changed copy.
   */
  async update(id, change) {
    const game = await this.get(id);
    if (game) this.save(game, change(game));
    await this.flush();
  }

  /**
   * A deleted game is only listed apart, until it is erased.
   * @param {string[]} ids
   * @param {number | null} deleted When, or nothing to bring the games back.
   */
  async markDeleted(ids, deleted) {
    await this.flush();
    const mark = (/** @type {SavedGame} */ game) => ({ ...game, deleted });
    try {
      if (this.#unsaved.length > 0) throw new Error('earlier changes are waiting');
      await this.#database.transact('readwrite', async (shelf) => {
        for (const game of await Promise.all(ids.map((id) => shelf.get(id)))) if (game) shelf.put(mark(game));
      });
      this.#announce(ids);
    } catch {
      // Deleting is how a full store is mended, so the marks wait with the other changes.
      await Promise.all(ids.map((id) => this.update(id, mark)));
    }
  }

  /**
   * Adds all of the games or, failing, none. One that differs from the library's game of the same id is put
   * beside it. Gives the number that were new.
   * @param {SavedGame[]} games
   */
  async add(games) {
    await this.flush();
    const time = Date.now();
    const works = games.map(workOf);
    /** @type {Map<string, SavedGame>} */
    const written = new Map();
    let count = 0;
    const transaction = this.#database.transact('readwrite', async (shelf) => {
      const found = await Promise.all(games.map(({ id }) => shelf.get(id)));
      for (const [index, game] of games.entries()) {
        let [id, stored] = [game.id, written.get(game.id) ?? found[index]];
        for (const spare of [idFor(game.id + works[index]), newId()]) {
          if (stored && workOf(stored) !== works[index]) [id, stored] = [spare, await shelf.get(spare)];
        }
        const merged = stored ? mergeSame(stored, game) : { added: time, changed: time, ...game, id };
        if (!merged.deleted && (!stored || stored.deleted)) ++count;
        written.set(id, merged);
        shelf.put(merged);
      }
    });
    await transaction.catch((error) => Promise.reject(new Error(`Nothing was added: ${causeOf(error)}.`)));
    this.#announce([...written.keys()]);
    return count;
  }

  /**
   * Removes deleted games for good, which makes room.
   * @param {string[]} ids
   */
  async erase(ids) {
    await this.flush();
    const deleted = new Set((await this.list({ deleted: true })).map(({ id }) => id));
    const erased = new Set(ids.filter((id) => deleted.has(id)));
    await this.#database.transact('readwrite', (shelf) => erased.forEach((id) => shelf.delete(id)));
    for (const change of this.#unsaved.filter(({ after }) => erased.has(after.id))) this.#forget(change);
    this.#announce([...erased]);
    await this.flush();
  }

  /** Writes what is waiting. A failure is told as news, and the changes go on waiting. */
  flush() {
    this.#flushed = this.#flushed.then(async () => {
      try {
        while ((this.#writing = this.#unsaved[0])) await this.#write(this.#writing);
        this.#tell({ kind: 'trouble', cause: null });
      } catch (error) {
        this.#writing = undefined;
        this.#tell({ kind: 'trouble', cause: causeOf(error) });
        this.#tell({ kind: 'changed', ids: this.#unsaved.map(({ after }) => after.id) });
      }
    });
    return this.#flushed;
  }

  /** @param {Unsaved} change */
  async #write(change) {
    const { id } = change.after;
    const { copyId, isSlight } = await this.#database.transact('readwrite', async (shelf) => {
      const stored = await shelf.get(id);
      const merged = merge(stored, change);
      if (merged !== 'conflict') {
        if (merged) shelf.put(merged);
        return { copyId: '', isSlight: listingOf(stored) === listingOf(merged) };
      }
      const copy = { ...change.after, id: newId(), added: change.time, changed: change.time };
      shelf.put(copy);
      return { copyId: copy.id, isSlight: false };
    });
    this.#forget(change);
    if (copyId) {
      for (const later of this.#unsaved.filter(({ after }) => after.id === id)) {
        later.after = { ...later.after, id: copyId };
        this.#note(later);
      }
      this.#tell({ kind: 'copied', id, copyId });
    }
    this.#announce([copyId || id], isSlight);
  }

  /**
   * @template T
   * @param {Parameters<typeof Database.prototype.transact<T>>[1]} work
   * @param {T} empty The answer if the browser allows no database.
   */
  async #read(work, empty) {
    return (await this.#database.isAvailable()) ? this.#database.transact('readonly', work) : empty;
  }

  /**
   * @template {{id: string}} T
   * @param {Promise<T[]>} stored
   * @param {(game: SavedGame) => T} convert
   */
  async #withUnsaved(stored, convert) {
    const ids = new Set(this.#unsaved.map(({ after }) => after.id));
    const [items, newer] = await Promise.all([stored, Promise.all([...ids].map((id) => this.get(id)))]);
    return [
      ...items.filter(({ id }) => !ids.has(id)),
      ...newer.flatMap((game) => (game ? [convert(game)] : [])),
    ];
  }

  /** @param {Unsaved} change */
  #note(change) {
    const { before, after, time } = change;
    change.isNoted = writeItem('localStorage', change.key, { before, after, time });
  }

  /** @param {Unsaved} change */
  #forget(change) {
    this.#unsaved = this.#unsaved.filter((other) => other !== change);
    writeItem('localStorage', change.key, null);
  }

  /** @param {string[]} ids */
  #announce(ids, isSlight = false) {
    this.#tabs.postMessage({ kind: 'changed', ids, isSlight });
    this.#tell({ kind: 'changed', ids, isSlight });
    // Otherwise a browser that is short of space may clear the database without asking.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
