// What the views share: the game, the settings, and the server.

import { toSaved } from './game/saved.js';
import { loadSettings, storeGame, storeSettings } from './game/storage.js';
import { messageOf } from './game/wording.js';
import { toast } from './parts/notices.js';

/** @import { Game } from './game/game.js' */
/** @import { Settings } from './game/storage.js' */
/** @import { GameNode } from './game/tree.js' */
/** @import { Referee } from './server/referee.js' */
/** @import { Setup } from './server/requests.js' */

/**
 * @typedef {object} View Only one is in the page at a time.
 * @property {HTMLElement} element
 * @property {() => void} [enter] Also called, after `leave`, when the game is replaced.
 * @property {() => void} [leave]
 * @property {() => void} [render] Called after every change.
 * @property {Record<string, () => void>} [keys] Shortcuts, by KeyboardEvent.key.
 */
/** @typedef {'play' | 'analyse' | 'editor' | 'games' | 'rules'} ViewName */

export class App {
  settings = loadSettings();
  /** @type {Partial<Record<ViewName, View>>} */
  views = {};
  /** @type {View | undefined} */
  view;
  /** @type {(name: ViewName, view: View) => void} */
  onShow = () => {};
  #hasWarnedOfStorage = false;

  /**
   * @param {Setup} setup
   * @param {Referee} referee
   * @param {Game} game
   */
  constructor(setup, referee, game) {
    this.setup = setup;
    this.referee = referee;
    this.game = game;
    this.#applySettings();
  }

  /**
   * @param {ViewName} name
   * @param {Game} game Replaces the present one, which stays among the recent games.
   */
  show(name, game = this.game) {
    this.halt();
    this.game = game;
    this.view = this.views[name];
    if (this.view) this.onShow(name, this.view);
    this.view?.enter?.();
    this.changed();
  }

  /** Stops the clocks and the engines. */
  halt() {
    this.view?.leave?.();
    this.view = undefined;
    this.save();
  }

  changed() {
    this.save();
    this.view?.render?.();
  }

  save() {
    this.#store(() => storeGame(toSaved(this.game)));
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
    this.#store(() => storeSettings(this.settings));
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

  #applySettings() {
    document.documentElement.dataset.theme = this.settings.theme;
    document.documentElement.classList.toggle('still', !this.settings.animate);
  }

  /** @param {() => void} write */
  #store(write) {
    try {
      write();
    } catch (error) {
      if (!this.#hasWarnedOfStorage)
        toast(`This browser will not keep the game: ${messageOf(error)}`, 'error');
      this.#hasWarnedOfStorage = true;
    }
  }
}
