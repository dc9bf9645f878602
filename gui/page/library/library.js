// A person's games, in a store that all tabs share.
//
// Writing takes a while, and may fail. So each change is first noted in localStorage, at once, and stays there
// until the store has it. Reading takes those changes into account, and so does the next visit.

import { newId } from '../game/ids.js';
import { counted, messageOf } from '../game/wording.js';
import { applyAddition, applyChange, idsFor } from './change.js';
import { entryOf } from './format.js';
import { lockedGames, writerId } from './lock.js';
import { keysFrom, readItem, writeItem } from './state.js';

/** @import { Change } from './change.js' */
/** @import { Entry, SavedGame } from './format.js' */

/**
 * @typedef {object} Store It fails with a cause in words for a person.
 * @property {() => Promise<Entry[]>} entries
 * @property {(ids: string[]) => Promise<Map<string, SavedGame>>} read
 * @property {(ids: string[], change: Update) => Promise<void>} update Nobody else writes the games meanwhile.
 */
/** @typedef {(stored: Map<string, SavedGame>) => Map<string, SavedGame | null>} Update It may be called again. */
/** @typedef {Change & {key: string, isNoted: boolean, isRecovered?: boolean}} Unsaved */

/**
 * 'changed' is from any tab, and slight if no list would show it. 'copied' says that this tab's work conflicted
 * with other work, and has a new id. 'trouble' says why changes cannot be stored.
 * @typedef {{kind: 'changed', ids: string[], isSlight?: boolean}
 *   | {kind: 'copied', id: string, copyId: string}
 *   | {kind: 'trouble', cause: string | null}} News
 */

const UNSAVED = 'unsaved.';
const BATCH_SIZE = 100;

/**
 * @template T
 * @param {T[]} items
 */
const batchesOf = (items) =>
  Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );

/** @param {SavedGame | undefined} game */
const listingOf = (game) => game && JSON.stringify(entryOf(game));

export class Library {
  #tabs = new BroadcastChannel('ringside.library');
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();
  /** @type {Unsaved[]} Oldest first. */
  #unsaved = [];
  /** @type {Unsaved | undefined} */
  #writing;
  #flushed = Promise.resolve();
  #changeCount = 0;
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#tabs.onmessage = (event) => this.#tell(event.data);
  }

  /** Takes up the changes that closed tabs have left waiting. */
  async recover() {
    const locked = await lockedGames();
    this.#unsaved = keysFrom(UNSAVED).flatMap((key) => {
      const change = readItem('localStorage', key);
      return change?.after && !locked.has(change.after.id)
        ? [{ ...change, key, isNoted: true, isRecovered: true }]
        : [];
    });
  }

  /** Whether closing the page would lose nothing. */
  get isSafe() {
    return this.#unsaved.every((change) => change.isNoted);
  }

  /** The games that the store does not have yet as they are. */
  get waiting() {
    return [...new Map(this.#unsaved.map(({ after }) => [after.id, after])).values()];
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
  }

  /** @param {string} id */
  async get(id) {
    return (await this.getMany([id])).at(0);
  }

  /** @param {string[]} ids Those that the library lacks are left out. */
  async getMany(ids) {
    const unsaved = this.#unsaved.map((change) => ({ ...change }));
    const batches = await Promise.all(batchesOf(ids).map((batch) => this.#store.read(batch))).catch(
      unreadable,
    );
    const games = new Map(batches.flatMap((batch) => [...batch]));
    for (const change of unsaved) {
      const game = applyChange(games.get(change.after.id), change);
      if (game) games.set(change.after.id, game === 'conflict' ? change.after : game);
    }
    return ids.flatMap((id) => games.get(id) ?? []);
  }

  /**
   * The last changed first.
   * @param {{deleted?: boolean}} which The deleted games, in place of the others.
   */
  async list({ deleted = false } = {}) {
    return (await this.#entries())
      .filter((entry) => Boolean(entry.deleted) === deleted)
      .sort((one, other) => other.changed - one.changed);
  }

  /** Every game, with the deleted ones. */
  async games() {
    return this.getMany((await this.#entries()).map(({ id }) => id));
  }

  /**
   * @param {SavedGame | null} before Nothing adds the game.
   * @param {SavedGame} after
   * @param {boolean} isAutomatic Whether the change holds no work of a person's.
   */
  save(before, after, isAutomatic = false) {
    const time = Date.now();
    let change = this.#unsaved.at(-1);
    if (change?.after === before && change !== this.#writing) {
      Object.assign(change, { after, time, isAutomatic: isAutomatic && change.isAutomatic });
    } else {
      // The keys sort in the order of the changes.
      const order = [time, this.#changeCount++].map((number) => String(number).padStart(15, '0')).join('.');
      const key = `${UNSAVED}${order}.${newId()}`;
      change = { before, after, time, isAutomatic, writer: writerId(), key, isNoted: false };
      this.#unsaved.push(change);
    }
    change.isNoted = writeItem('localStorage', change.key, change);
    void this.flush();
  }

  /**
   * For what any tab may add to a game, such as a review.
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
    // Deleting is how a full store is mended, so the marks can also wait with the other changes.
    const markLater = () => Promise.all(ids.map((id) => this.update(id, mark)));
    await (this.#unsaved.length > 0 ? markLater() : this.#rewrite(ids, mark).catch(markLater));
  }

  /**
   * Removes deleted games for good, which makes room.
   * @param {string[]} ids
   */
  async erase(ids) {
    await this.flush();
    const erased = (await this.getMany(ids)).filter(({ deleted }) => deleted).map(({ id }) => id);
    await this.#rewrite(erased, () => null);
    for (const change of this.#unsaved.filter(({ after }) => erased.includes(after.id))) this.#forget(change);
    await this.flush();
  }

  /**
   * Gives the number of games that were new. Nothing in the library is replaced.
   * @param {SavedGame[]} games One that differs from the library's game of the same id is put beside it.
   * @param {{areRecords?: boolean}} terms Not so for records, whose games may have been edited since.
   */
  async add(games, { areRecords = false } = {}) {
    let count = 0;
    try {
      for (const batch of batchesOf(games)) {
        let newCount = 0;
        await this.#store.update(batch.flatMap(idsFor), (found) => {
          const addition = applyAddition(found, batch, areRecords);
          newCount = addition.newCount;
          return addition.written;
        });
        count += newCount;
      }
    } catch (cause) {
      const outcome = count > 0 ? `Adding stopped after ${counted(count, 'game')}` : 'Nothing was added';
      throw new Error(`${outcome}: ${messageOf(cause)}.`, { cause });
    } finally {
      this.#announce(games.map(({ id }) => id));
    }
    return count;
  }

  /** Writes what is waiting. A failure is told as news, and that game's changes go on waiting. */
  flush() {
    this.#flushed = this.#flushed.then(async () => {
      /** @type {Map<string, string>} Causes, by game. */
      const failures = new Map();
      while ((this.#writing = this.#unsaved.find(({ after }) => !failures.has(after.id)))) {
        const { id } = this.#writing.after;
        await this.#write(this.#writing).catch((error) => failures.set(id, messageOf(error)));
      }
      this.#tell({ kind: 'trouble', cause: [...failures.values()].at(0) ?? null });
      if (failures.size > 0) this.#tell({ kind: 'changed', ids: [...failures.keys()] });
    });
    return this.#flushed;
  }

  /** @param {Unsaved} change */
  async #write(change) {
    // Another tab may have recovered it too, and been quicker.
    if (change.isRecovered && !readItem('localStorage', change.key)) return this.#forget(change);
    const { after, time } = change;
    let [id, isSlight] = [after.id, false];
    await this.#store.update([after.id], (found) => {
      const [stored, applied] = [found.get(after.id), applyChange(found.get(after.id), change)];
      const game = applied === 'conflict' ? { ...after, id: newId(), added: time, changed: time } : applied;
      [id, isSlight] = [game?.id ?? after.id, listingOf(stored) === listingOf(game)];
      return new Map(game && [[id, game]]);
    });
    this.#forget(change);
    if (id !== after.id) {
      for (const later of this.#unsaved.filter((other) => other.after.id === after.id)) {
        later.after = { ...later.after, id };
        later.isNoted = writeItem('localStorage', later.key, later);
      }
      this.#tell({ kind: 'copied', id: after.id, copyId: id });
    }
    this.#announce([id], isSlight);
  }

  /**
   * @param {string[]} ids
   * @param {(game: SavedGame) => SavedGame | null} change
   */
  async #rewrite(ids, change) {
    for (const batch of batchesOf(ids))
      await this.#store.update(batch, (found) => new Map([...found].map(([id, game]) => [id, change(game)])));
    this.#announce(ids);
  }

  async #entries() {
    const waiting = this.getMany(this.waiting.map(({ id }) => id));
    const [entries, newer] = await Promise.all([this.#store.entries().catch(unreadable), waiting]);
    return [...new Map([...entries, ...newer.map(entryOf)].map((entry) => [entry.id, entry])).values()];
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
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function unreadable(cause) {
  throw new Error(`The library cannot be read: ${messageOf(cause)}.`, { cause });
}
