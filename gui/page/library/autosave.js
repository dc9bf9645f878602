// Keeps the current game and the library in step, and remembers each edit for undoing.
//
// A tab either writes its game, and holds the lock, or follows the tab that does. Any edit makes it the writer.

import { History } from '../game/history.js';
import { newId } from '../game/ids.js';
import { lineKey } from '../game/notation.js';
import { VERSION, isBlank, mainLineOf, readSaved, withReview, workOf } from './format.js';
import { GameLock, writerId } from './lock.js';
import { savedFromRecord } from './records.js';
import { clockOf, fromSaved, prepareWork, toSaved } from './saved.js';
import { readItem, readTabState, writeTabState } from './state.js';

/** @import { Referee } from '../client/referee.js' */
/** @import { GameRecord } from '../client/requests.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Edit } from '../game/history.js' */
/** @import { Review } from '../game/review.js' */
/** @import { SavedGame } from './format.js' */
/** @import { Library, News } from './library.js' */

// Characters of undo history that outlast a reload: a small part of what a browser allows.
const HISTORY_ROOM = 800_000;
const FOLLOWING = { name: 'elsewhere', merges: true, isPlay: true };

/** @type {(one: unknown, other: unknown) => boolean} */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** @param {SavedGame} saved */
const outcomeOf = (saved) => `${lineKey(mainLineOf(saved))} ${saved.result}`;

/**
 * Whether two states differ in what only the writer may change.
 * @type {(one: SavedGame, other: SavedGame) => boolean}
 */
const isEdited = (one, other) => one.isPaused !== other.isPaused || workOf(one) !== workOf(other);

export class Autosave {
  /**
   * Told what has happened to the game from outside: it has new 'details', such as clocks or reviews; it is in a
   * new 'state', or has a new writer; or it has become a 'copy' after a conflict.
   * @type {(change: 'details' | 'state' | 'copy') => void}
   */
  onChange = () => {};
  /** @type {Game | null} */
  #game = null;
  #lock = new GameLock(() => {
    if (this.#game) this.#game.isElsewhere = true;
    this.onChange('state');
  });
  #followed = Promise.resolve();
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
    library.listen((news) => this.#hear(news));
  }

  /** @param {SavedGame} saved */
  async load(saved) {
    const game = await fromSaved(this.#referee, saved);
    game.isElsewhere = await this.#lock.isHeldElsewhere(game.id);
    return game;
  }

  /** This tab's game from before a reload or, for a new tab, the one that was changed last. */
  async lastGame() {
    // The item of version 1 is still there only if it could not be read.
    const value = readTabState('game') ?? readItem('sessionStorage', 'game');
    if (!value) {
      const [latest] = await this.#library.list().catch(() => []);
      const saved = latest && (await this.#find(latest.id));
      return saved ? this.load(saved) : null;
    }
    const own = readSaved(value);
    const stored = await this.#find(own.id);
    if (stored?.deleted) return null;
    // Tabs that begin on an empty board are not playing one game.
    if (!stored) return this.load(isBlank(own) ? { ...own, id: newId() } : own);
    const { nodes, last, cursor, flipped } = workOf(own) === workOf(stored) ? own : stored;
    return this.load({ ...stored, nodes, last, cursor, flipped });
  }

  /**
   * A record's game, as it was left when it was open before. If that differs, `original` is the record's own.
   * @param {GameRecord} record
   * @param {boolean} isKept If not, it enters the library only when it is edited or reviewed.
   */
  async gameOf(record, isKept) {
    const fresh = savedFromRecord(record);
    const stored = await this.#find(fresh.id);
    if (stored?.deleted && isKept) await this.#library.markDeleted([stored.id], null);
    const game = await this.load(stored ? { ...stored, data: { ...fresh.data, ...stored.data } } : fresh);
    if (!stored && isKept) game.saved = null;
    return { game, original: stored && workOf(stored) !== workOf(fresh) ? { ...fresh, id: newId() } : null };
  }

  /** @param {Game | null} game The current one from now on. */
  attach(game) {
    this.#game = game;
    if (game && !game.isElsewhere) this.#lock.take(game.id);
    else this.#lock.release();
  }

  /** Makes this tab the writer. */
  takeOver() {
    if (this.#game) this.attach(Object.assign(this.#game, { isElsewhere: false }));
  }

  /** For a person who comes back to this tab: another browser may have changed the game, or its writer closed. */
  async refresh() {
    const game = this.#game;
    await this.#follow(false);
    if (!game?.isElsewhere || (await this.#lock.isHeldElsewhere(game.id)) || game !== this.#game) return;
    this.takeOver();
    this.onChange('state');
  }

  /**
   * Stores the game, and makes its state the one that undoing starts from and that a reload comes back to.
   * @param {Edit} [edit]
   */
  save(edit) {
    const game = this.#game;
    if (!game) return;
    const [before, after] = [game.saved, toSaved(game)];
    if (game.isElsewhere && (!before || isEdited(before, after))) this.takeOver();
    if (differ(before, after)) {
      game.saved = after;
      const isAutomatic = before !== null && (edit?.isAutomatic || workOf(before) === workOf(after));
      if (!game.isElsewhere && (before || !isBlank(after))) this.#library.save(before, after, isAutomatic);
    }
    this.historyOf(game).record({ ...after, reviews: {}, data: {} }, edit);
    const key = game.id + workOf(after);
    writeTabState('game', after, key !== this.#shared);
    this.#shared = key;
  }

  /**
   * @param {Game} game It need not be the current one.
   * @param {string[]} actions The line that was reviewed.
   * @param {Review} review
   */
  async addReview(game, actions, review) {
    const stored = (await this.#find(game.id)) ?? toSaved(game);
    game.addReview(actions, review);
    this.#library.save(stored, withReview(stored, actions, review));
  }

  /** @param {Game} game */
  historyOf({ id }) {
    const history = this.#histories.get(id) ?? new History(workOf);
    this.#histories.delete(id);
    this.#histories.set(id, history);
    return history;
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
   * A store that cannot be read does not stop play, and changes to a game never replace what it turns out to hold.
   * @param {string} id
   */
  #find(id) {
    return this.#library.get(id).catch(() => this.#library.waiting.find((game) => game.id === id));
  }

  /** @param {News} news */
  #hear(news) {
    const game = this.#game;
    if (!game) return;
    if (news.kind === 'changed' && news.ids.includes(game.id)) void this.#follow(true);
    if (news.kind !== 'copied' || news.id !== game.id) return;
    game.id = news.copyId;
    game.saved &&= { ...game.saved, id: game.id };
    this.takeOver();
    this.onChange('copy');
  }

  /** @param {boolean} givesWay To a writer whom the lock does not reach. */
  #follow(givesWay) {
    const next = () => this.#catchUp(givesWay);
    return (this.#followed = this.#followed.then(next, next));
  }

  /** @param {boolean} givesWay */
  async #catchUp(givesWay) {
    const [game, known] = [this.#game, this.#game?.saved];
    const stored = game && (await this.#find(game.id));
    if (!known || !stored) return;
    const apply = isEdited(known, stored) && (await prepareWork(this.#referee, game, stored));
    // An edit here in the meantime is being stored, and this is called again when it has been.
    if (game !== this.#game || isEdited(known, game.saved ?? known)) return;
    const takesClock = apply || (game.isElsewhere && differ(stored.clock, known.clock));
    if (!takesClock && !differ(stored.reviews, known.reviews)) return;
    if (apply) {
      const { cursor, last } = game;
      apply();
      game.cursor = cursor !== last && game.root.subtree().includes(cursor) ? cursor : game.last;
      Object.assign(game, { isPaused: stored.isPaused, data: stored.data });
      if (givesWay && stored.writer !== writerId()) this.attach(Object.assign(game, { isElsewhere: true }));
    }
    if (takesClock) game.clock = clockOf(stored);
    Object.assign(game.reviews, stored.reviews);
    game.saved = toSaved(game);
    this.save(FOLLOWING);
    this.onChange(apply ? 'state' : 'details');
  }
}
