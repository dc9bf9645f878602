// Keeps games on the table and the library in step, in both directions, and remembers each edit for undoing.

import { History } from '../game/history.js';
import { lineKey } from '../game/notation.js';
import { clockOf, fromSaved, prepareWork, toSaved } from './saved.js';
import { VERSION, isBlank, mainLineOf, readSaved, workOf } from './format.js';
import { newId } from '../game/ids.js';
import { isSameGame, savedFromRecord } from './records.js';
import { readItem, readTabState, writeTabState } from './state.js';

/** @import { Game } from '../game/game.js' */
/** @import { Edit } from '../game/history.js' */
/** @import { Referee } from '../client/referee.js' */
/** @import { GameRecord } from '../client/requests.js' */
/** @import { SavedGame } from './format.js' */
/** @import { Library } from './library.js' */

// Characters of undo history that outlast a reload: a small part of what a browser allows.
const HISTORY_ROOM = 800_000;

/** @type {(one: unknown, other: unknown) => boolean} */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** @param {SavedGame} saved */
const outcomeOf = (saved) => `${lineKey(mainLineOf(saved))} ${saved.result}`;

export class Autosave {
  /** @type {Map<string, History<SavedGame>>} By the game's id, with the last used last. */
  #histories = new Map();
  /** The id and the work of the game that this tab last offered to new tabs. */
  #shared = '';
  #library;
  #referee;

  /**
   * @param {Library} library
   * @param {Referee} referee
   */
  constructor(library, referee) {
    this.#library = library;
    this.#referee = referee;
    const stored = readTabState('histories');
    for (const [id, steps] of stored?.version === VERSION ? stored.histories : [])
      this.#histories.set(id, new History(workOf, steps));
  }

  /** This tab's game from before a reload or, for a new tab, the one that any tab changed last. */
  async lastGame() {
    // The first release's item is still there only if it could not be read.
    const value = readTabState('game') ?? readItem('sessionStorage', 'game');
    if (!value) return null;
    const own = readSaved(value);
    const stored = await this.#library.get(own.id);
    if (stored?.deleted) return null;
    // Tabs that begin on an empty board are not playing one game.
    if (!stored) return fromSaved(this.#referee, isBlank(own) ? { ...own, id: newId() } : own);
    const { nodes, last, cursor, flipped } = workOf(own) === workOf(stored) ? own : stored;
    return fromSaved(this.#referee, { ...stored, nodes, last, cursor, flipped });
  }

  /**
   * A record's game, with whatever was added to it when it was open before.
   * @param {GameRecord} record
   * @param {boolean} isKept If not, it enters the library only when it is edited or reviewed.
   */
  async gameOf(record, isKept) {
    const fresh = savedFromRecord(record);
    const stored = await this.#library.get(fresh.id);
    const isKnown = stored && !stored.deleted && isSameGame(stored, fresh);
    if (isKnown) return fromSaved(this.#referee, stored);
    const game = await fromSaved(this.#referee, stored ? { ...fresh, id: newId() } : fresh);
    if (isKept) game.saved = null;
    return game;
  }

  /** @param {Game} game */
  historyOf({ id }) {
    const history = this.#histories.get(id) ?? new History(workOf);
    this.#histories.delete(id);
    this.#histories.set(id, history);
    return history;
  }

  /**
   * Stores what has changed in a game, which need not be the one on show.
   * @param {Game} game
   */
  save(game) {
    const [before, after] = [game.saved, toSaved(game)];
    if (!differ(before, after)) return;
    game.saved = after;
    if (before || !isBlank(after)) this.#library.save(before, after);
  }

  /**
   * Undoes or redoes an edit, and tells whether there was one.
   * @param {Game} game
   * @param {'previous' | 'next'} direction
   */
  async travel(game, direction) {
    const history = this.historyOf(game);
    const state = history[direction];
    if (!state) return false;
    const apply = await prepareWork(this.#referee, game, state);
    if (history[direction] !== state) return false;
    // Undoing a variation or a comment gives no time back.
    if (outcomeOf(state) !== outcomeOf(toSaved(game))) game.clock = clockOf(state);
    apply();
    if (direction === 'previous') history.undo();
    else history.redo();
    return true;
  }

  /**
   * Brings a game up to date with the library, and tells whether that changed it.
   * @param {Game} game
   */
  async follow(game) {
    const known = game.saved;
    const stored = await this.#library.get(game.id);
    if (!known || !stored) return false;
    const hasNewWork = workOf(stored) !== workOf(known);
    const apply = hasNewWork && (await prepareWork(this.#referee, game, stored));
    // A change here in the meantime is being stored, and this is called again when it has been.
    if (game.saved !== known) return false;
    const hasMovedOn = outcomeOf(stored) !== outcomeOf(known);
    const takesClock = hasMovedOn || (!game.clock?.running && differ(stored.clock, known.clock));
    const { isPaused, reviews, data } = stored;
    if (
      !apply &&
      !takesClock &&
      !differ([isPaused, reviews, data], [known.isPaused, known.reviews, known.data])
    )
      return false;
    if (apply) {
      const { cursor, last } = game;
      apply();
      game.cursor = cursor !== last && game.root.subtree().includes(cursor) ? cursor : game.last;
    }
    if (takesClock) game.clock = clockOf(stored);
    if (hasMovedOn) game.isElsewhere = true;
    Object.assign(game, structuredClone({ isPaused, reviews, data }));
    game.saved = toSaved(game);
    return true;
  }

  /** Keeps the undo histories over a reload, as far as there is room, for the last games first. */
  storeHistories() {
    const histories = [];
    let room = HISTORY_ROOM;
    for (const [id, history] of [...this.#histories].reverse()) {
      const size = history.previous || history.next ? JSON.stringify(history).length : Infinity;
      if (size > room) continue;
      room -= size;
      histories.unshift([id, history]);
    }
    if (histories.length > 0) writeTabState('histories', { version: VERSION, histories });
  }

  /**
   * Makes a game's present state the one that undoing starts from, and that a reload comes back to.
   * @param {Game} game
   * @param {Edit} [edit]
   */
  remember(game, edit) {
    if (!game.saved) return;
    this.historyOf(game).record({ ...game.saved, reviews: {}, data: {} }, edit);
    const key = game.id + workOf(game.saved);
    writeTabState('game', game.saved, key !== this.#shared);
    this.#shared = key;
  }
}
