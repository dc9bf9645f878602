// A store on disk, through `ringside gui`: a file for each game, and one for progress. A game's file has two
// lines of JSON, its entry and the game, so that listing reads only the first.

import { LastingChannel } from '../client/requests.js';
import { idFor } from '../game/ids.js';
import { entryOf, readSaved } from './format.js';

/** @import { Setup } from '../client/requests.js' */
/** @import { Entry, SavedGame } from './format.js' */
/** @import { Store } from './library.js' */
/** @import { DatedState } from './state.js' */

const VERSION = 1;
const GAME = 'game-';
const PROGRESS = 'state-all';

/** @param {string} id One from a file may be any text. */
const keyOf = (id) => GAME + (/^[\da-f-]{1,40}$/.test(id) ? id : `x${idFor(id)}`);

/** @param {SavedGame} game */
const textOf = (game) =>
  `${JSON.stringify({ version: VERSION, entry: entryOf(game) })}\n${JSON.stringify(game)}\n`;

/** @implements {Store} */
export class Folder {
  /** @type {Set<string>} */
  #reported = new Set();
  #channel;
  #setup;
  #onDamage;

  /**
   * @param {Setup} setup
   * @param {(message: string) => void} onDamage Told once of each file that is left out.
   */
  constructor(setup, onDamage) {
    this.#channel = new LastingChannel('library', setup.limits.libraryBytes);
    this.#setup = setup;
    this.#onDamage = onDamage;
  }

  /** @returns {Promise<Entry[]>} */
  async entries() {
    /** @type {Record<string, string>} */
    const lines = await this.#channel.ask({});
    return Object.entries(lines).flatMap(([key, line]) => {
      if (!key.startsWith(GAME)) return [];
      return this.#unlessDamaged(key, () => {
        const { version, entry } = JSON.parse(line.trim());
        if (version !== VERSION || keyOf(entry.id) !== key || !entry.names) throw new TypeError();
        return entry;
      });
    });
  }

  /** @type {Store['read']} */
  async read(ids) {
    const items = await this.#read(ids.map(keyOf));
    const games = [...items].flatMap(([key, { text }]) =>
      text ? this.#unlessDamaged(key, () => gameIn(text)) : [],
    );
    return new Map(games.map((game) => [game.id, game]));
  }

  /** @type {Store['update']} */
  update(ids, change) {
    return this.#update(ids.map(keyOf), gameIn, (games) => {
      const changed = change(new Map(games.map((game) => [game.id, game])));
      return [...changed].map(([id, game]) => [keyOf(id), game ? textOf(game) : '']);
    });
  }

  /** @param {(stored: Map<string, DatedState>) => Map<string, DatedState>} change It may be called again. */
  updateProgress(change) {
    return this.#update([PROGRESS], progressIn, ([stored = new Map()]) => {
      const state = change(stored);
      return state.size === 0
        ? []
        : [[PROGRESS, `${JSON.stringify({ version: VERSION, state: Object.fromEntries(state) })}\n`]];
    });
  }

  /**
   * Reads, changes and writes, and begins again if another page has written meanwhile. A file that cannot be
   * read is never written over.
   * @template T
   * @param {string[]} keys
   * @param {(text: string) => T} parse
   * @param {(found: T[]) => [key: string, text: string][]} change An empty text erases.
   */
  async #update(keys, parse, change) {
    for (;;) {
      const items = await this.#read(keys);
      const found = [...items].flatMap(([key, { text }]) =>
        text ? [this.#parse(key, () => parse(text))] : [],
      );
      const write = change(found)
        .filter(([key, text]) => text !== (items.get(key)?.text ?? ''))
        .map(([key, text]) => ({ key, text, revision: items.get(key)?.revision ?? '' }));
      if (write.length === 0 || (await this.#channel.ask({ write }))) return;
    }
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<Map<string, {text: string, revision: string}>>} The text of a missing file is empty.
   */
  async #read(keys) {
    const items = await this.#channel.ask({ read: keys });
    return new Map(keys.map((key, index) => [key, items[index]]));
  }

  /**
   * @template T
   * @param {string} key
   * @param {() => T} parse
   */
  #parse(key, parse) {
    try {
      return parse();
    } catch (cause) {
      const message = `${key}.jsonl in ${this.#setup.library} is damaged, or from a later Ringside`;
      if (!this.#reported.has(key)) this.#onDamage(`The file ${message}. It is left as it is.`);
      this.#reported.add(key);
      throw new Error(message, { cause });
    }
  }

  /**
   * @template T
   * @param {string} key
   * @param {() => T} parse
   */
  #unlessDamaged(key, parse) {
    try {
      return [this.#parse(key, parse)];
    } catch {
      return [];
    }
  }
}

/** @param {string} text */
const gameIn = (text) => readSaved(JSON.parse(text.trim().replace(/[^\n]*/, '')));

/**
 * @param {string} text
 * @returns {Map<string, DatedState>}
 */
function progressIn(text) {
  const { version, state } = JSON.parse(text.trim());
  if (version !== VERSION) throw new TypeError();
  return new Map(Object.entries(state));
}
