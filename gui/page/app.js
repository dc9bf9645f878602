// What the views share: the game, the library, the settings, and the server.

import { keepingFocus } from './dom.js';
import { loadSettings, storeSettings } from './library/state.js';
import { toast } from './parts/notices.js';

/** @import { Game } from './game/game.js' */
/** @import { Edit } from './game/history.js' */
/** @import { Review } from './game/review.js' */
/** @import { GameNode } from './game/tree.js' */
/** @import { Autosave } from './library/autosave.js' */
/** @import { Library } from './library/library.js' */
/** @import { Settings } from './library/state.js' */
/** @import { Referee } from './client/referee.js' */
/** @import { GameRecord, Setup } from './client/requests.js' */

/**
 * @typedef {object} View Only one is in the page at a time.
 * @property {HTMLElement} element
 * @property {() => void} [enter] Also called, after `leave`, when the game is replaced.
 * @property {() => void} [leave]
 * @property {() => void} [restart] Called when undoing, or another tab, has changed the game.
 * @property {() => void} [render] Called after every change.
 * @property {(content: Blob) => Promise<void>} [take] Gets what is pasted or dropped, in place of the import.
 * @property {Record<string, () => void>} [keys] Shortcuts, as frame.js names them.
 */

export class App {
  /** @type {Record<string, View>} By the names in tabs.js. */
  views = {};
  /** @type {View | undefined} */
  view;
  /** @type {(name: string, view: View) => void} */
  onShow = () => {};
  #isHalted = false;

  /** @param {{setup: Setup, referee: Referee, library: Library, autosave: Autosave, game: Game}} parts */
  constructor({ setup, referee, library, autosave, game }) {
    this.setup = setup;
    this.settings = loadSettings(setup);
    this.referee = referee;
    this.library = library;
    this.autosave = autosave;
    this.game = game;
    this.#applySettings();
    autosave.attach(game);
    autosave.onChange = (change) => this.#hear(change);
  }

  /** The edits of the game. */
  get history() {
    return this.autosave.historyOf(this.game);
  }

  /**
   * @param {string} name
   * @param {Game} game Replaces the present one, which stays in the library.
   */
  show(name, game = this.game) {
    if (this.#isHalted) return;
    keepingFocus(() => {
      this.#leave();
      this.game = game;
      this.autosave.attach(game);
      this.view = this.views[name];
      if (this.view) this.onShow(name, this.view);
      this.view?.enter?.();
      this.changed();
    });
  }

  /**
   * Makes a game of the library the current one.
   * @param {string} id
   * @param {{actionCount?: number}} place How far along the main line, if not where it was left.
   */
  async open(id, { actionCount } = {}) {
    const saved = await this.library.get(id);
    if (!saved) throw new Error('That game is no longer in the library.');
    const game = await this.autosave.load(saved);
    if (actionCount !== undefined) game.cursor = [game.root, ...game.last.path()][actionCount] ?? game.last;
    if (game.players && game.hasEnded && game.result === 'none') game.isPaused = true;
    const goesOn = game.players && !game.hasEnded && actionCount === undefined;
    this.show(goesOn ? 'play' : 'analyse', game);
  }

  /**
   * @param {GameRecord} record
   * @param {{isKept?: boolean}} terms A game that is not kept enters the library when it is edited or reviewed.
   */
  async openRecord(record, { isKept = true } = {}) {
    const { game, original } = await this.autosave.gameOf(record, isKept);
    this.show('analyse', game);
    if (!original) return;
    const run = async () => this.show('analyse', await this.autosave.load(original));
    toast('This is your edited copy of that record.', 'note', { label: 'Open the original', run });
  }

  /** Stops the clocks and the engines for good, and leaves the game to other tabs. */
  halt() {
    this.#leave();
    this.autosave.attach(null);
    this.#isHalted = true;
  }

  /**
   * To be called after any change to the game, which is then stored and can be undone.
   * @param {Edit} [edit]
   */
  changed(edit) {
    this.save(edit);
    keepingFocus(() => this.view?.render?.());
  }

  /** @param {Edit} [edit] */
  save(edit) {
    this.autosave.save(edit);
  }

  /**
   * @param {Game} game It need not be the current one.
   * @param {string[]} actions The line that was reviewed.
   * @param {Review} review
   */
  addReview(game, actions, review) {
    return this.autosave.addReview(game, actions, review);
  }

  async undo() {
    if (await this.autosave.travel(this.game, 'previous')) this.#restart();
  }

  async redo() {
    if (await this.autosave.travel(this.game, 'next')) this.#restart();
  }

  /** @param {GameNode | null | undefined} node */
  goTo(node) {
    if (!node) return;
    this.game.cursor = node;
    this.changed();
  }

  flip() {
    this.game.flipped = !this.game.flipped;
    this.changed();
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    Object.assign(this.settings, changes);
    this.#applySettings();
    if (!storeSettings(changes)) toast('This browser will not keep the settings.', 'error');
    this.view?.render?.();
  }

  /**
   * The options for an engine. An outside one keeps what the command line gave it.
   * @param {number} engine
   * @returns {Record<string, number>}
   */
  resources(engine) {
    return engine === 0 ? { Hash: this.settings.hash, Threads: this.settings.threads } : {};
  }

  #leave() {
    if (!this.view) return;
    this.view.leave?.();
    this.view = undefined;
    this.save();
  }

  #restart() {
    this.save();
    this.view?.restart?.();
    this.changed();
  }

  /** @param {'details' | 'state' | 'copy'} change */
  #hear(change) {
    if (change === 'details') this.changed();
    else this.#restart();
    if (change === 'copy')
      toast('This game was changed elsewhere at the same time. The library keeps both versions.', 'error');
  }

  #applySettings() {
    document.documentElement.dataset.theme = this.settings.theme;
    document.documentElement.classList.toggle('still', !this.settings.animate);
  }
}
