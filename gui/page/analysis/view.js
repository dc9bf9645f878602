// The Analyse tab.

import { html } from '../dom.js';
import { extend } from '../game/game.js';
import { button, buttonRow, openDialog } from '../parts/controls.js';
import { MoveList } from '../parts/move-list.js';
import { Table } from '../parts/table.js';
import { playFromCursor } from '../play/new-game.js';
import { EnginePanel } from './engine-panel.js';
import { ReviewPanel } from './review-panel.js';

/** @import { App } from '../app.js' */

export class AnalysisView {
  #app;
  #table;
  #moves;
  #engine;
  #review;
  #tools;

  /** @param {App} app */
  constructor(app) {
    const play = (/** @type {string} */ action) => this.#play(action);
    this.#app = app;
    this.#table = new Table(app, play);
    this.#moves = new MoveList(app, true);
    this.#engine = new EnginePanel(app, this.#table.board, play);
    this.#review = new ReviewPanel(app);
    this.keys = {
      ...this.#moves.keys,
      '/': () => this.#table.focusEntry(),
      ArrowUp: () => this.#changeVariation(-1),
      ArrowDown: () => this.#changeVariation(1),
    };
    this.#tools = {
      promote: button('Make main line', () => this.#promote(), 'quiet'),
      remove: button('Delete from here', () => this.#remove(), 'quiet'),
      playOn: button('Play from here', () => playFromCursor(app), 'quiet'),
    };
    const tools = buttonRow(...Object.values(this.#tools));
    tools.classList.add('tools');
    const parts = [
      this.#moves.stepper,
      this.#engine.element,
      this.#moves.element,
      this.#review.element,
      this.#table.entryForm,
      tools,
    ];
    const panel = html('section', { class: 'panel' }, ...parts);
    this.element = html('div', { class: 'table analysis' }, this.#engine.bar, ...this.#table.elements, panel);
  }

  leave() {
    this.#engine.stop();
    this.#review.stop();
  }

  render() {
    const { game } = this.#app;
    const isOver = game.cursor.position.duty === 'over';
    this.#table.render({ canAct: !isOver, ...this.#review.comment() });
    this.#engine.render();
    this.#review.render();
    this.#moves.render();
    this.#tools.promote.disabled = game.isOnMainLine(game.cursor);
    this.#tools.remove.disabled = game.cursor === game.root;
    this.#tools.playOn.disabled = isOver;
  }

  /** @param {string} action */
  async #play(action) {
    const { game, referee } = this.#app;
    const from = game.cursor;
    const node = await extend(referee, from, [action]);
    if (from === game.last && game.isOpenEnded) game.endAt(node);
    if (game === this.#app.game) this.#app.goTo(node);
  }

  /** @param {number} step */
  #changeVariation(step) {
    const { cursor } = this.#app.game;
    const siblings = cursor.parent?.children ?? [];
    this.#app.goTo(siblings[siblings.indexOf(cursor) + step]);
  }

  #promote() {
    const { game } = this.#app;
    const { cursor } = game;
    game.endAt(cursor.endOfLine());
    this.#app.goTo(cursor);
  }

  #remove() {
    const { game } = this.#app;
    const { cursor } = game;
    const run = () => {
      game.remove(cursor);
      this.#app.changed();
    };
    if (game.isOnMainLine(cursor))
      openDialog(`Delete the game from ${cursor.action} on?`, [], { label: 'Delete', run });
    else run();
  }
}
