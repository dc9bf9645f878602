// The Analyse tab.

import { html } from '../dom.js';
import { extend } from '../game/game.js';
import { button, buttonRow, iconButton } from '../parts/controls.js';
import { MoveList } from '../parts/move-list.js';
import { BoardArea } from '../parts/board-area.js';
import { playFromCursor } from '../play/new-game.js';
import { ProofPanel } from '../puzzles/proof-panel.js';
import { EnginePanel } from './engine-panel.js';
import { ExplorerPanel } from './explorer-panel.js';
import { ReviewPanel } from './review-panel.js';
import { ThreatPanel } from './threat-panel.js';

/** @import { App } from '../app.js' */
/** @import { Game } from '../game/game.js' */

/** Where the comment on the position on show is written. */
class CommentField {
  element = html('textarea', { class: 'comment-field', rows: 1, dir: 'auto', 'aria-label': 'Comment' });
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.element.addEventListener('input', () => {
      const { cursor } = app.game;
      cursor.comment = this.element.value.trim();
      app.changed({ name: `comment ${cursor.actions()}`, merges: true });
    });
  }

  render() {
    const { comment, action } = this.#app.game.cursor;
    if (this.element.value.trim() !== comment) this.element.value = comment;
    this.element.placeholder = `Comment on ${action || 'the game'}`;
  }
}

export class AnalysisView {
  #app;
  #area;
  #moves;
  #engine;
  #threats;
  #explorer;
  #review;
  #proof;
  #comment;
  #undo;
  #redo;
  #tools;

  /** @param {App} app */
  constructor(app) {
    const play = (/** @type {string} */ action) => this.#play(action);
    this.#app = app;
    this.#area = new BoardArea(app, play);
    this.#moves = new MoveList(app, true);
    this.#engine = new EnginePanel(app, this.#area.board, play);
    this.#threats = new ThreatPanel(app, this.#area.board);
    this.#explorer = new ExplorerPanel(app, this.#area.board, play);
    this.#review = new ReviewPanel(app, this.#area.board);
    this.#proof = new ProofPanel(app);
    this.#comment = new CommentField(app);
    this.keys = {
      ...this.#moves.keys,
      ...this.#threats.keys,
      '/': () => this.#area.focusEntry(),
      ArrowUp: () => this.#changeVariation(-1),
      ArrowDown: () => this.#changeVariation(1),
      c: () => this.#comment.element.focus(),
      Undo: () => void app.undo(),
      Redo: () => void app.redo(),
    };
    this.#undo = iconButton('undo', 'Undo', this.keys.Undo);
    this.#redo = iconButton('redo', 'Redo', this.keys.Redo);
    this.#moves.stepper.append(this.#undo, this.#redo);
    this.#tools = {
      promote: button('Make main line', () => this.#promote(), 'quiet'),
      remove: button('Delete from here', () => this.#remove(), 'quiet'),
      playOn: button('Play from here', () => playFromCursor(app), 'quiet'),
    };
    const tools = buttonRow(...Object.values(this.#tools), this.#proof.starter);
    tools.classList.add('tools');
    const parts = [
      this.#moves.stepper,
      html(
        'div',
        { class: 'engine-and-explorer' },
        this.#engine.element,
        this.#threats.element,
        this.#explorer.element,
      ),
      this.#proof.element,
      this.#moves.element,
      this.#comment.element,
      this.#review.element,
      this.#area.entryForm,
      tools,
    ];
    const panel = html('section', { class: 'panel' }, ...parts);
    this.element = html(
      'div',
      { class: 'board-view analysis' },
      this.#engine.bar,
      ...this.#area.elements,
      panel,
    );
  }

  leave() {
    this.#engine.stop();
    this.#threats.stop();
    this.#explorer.stop();
    this.#proof.stop();
  }

  render() {
    const { game, history } = this.#app;
    const isOver = game.cursor.position.duty === 'over';
    this.#area.render({ canAct: !isOver, ...this.#review.comment() });
    this.#engine.render();
    this.#threats.render();
    this.#explorer.render();
    this.#review.render();
    this.#proof.render();
    this.#moves.render();
    this.#comment.render();
    this.#undo.disabled = !history.previous;
    this.#redo.disabled = !history.next;
    this.#tools.promote.disabled = this.#promotedEnd() === game.last;
    this.#tools.remove.disabled = game.cursor === game.root;
    this.#tools.playOn.disabled = isOver;
  }

  /** @param {string} action */
  async #play(action) {
    const { game, referee } = this.#app;
    const node = await extend(referee, game.cursor, [action]);
    if (game !== this.#app.game) return;
    game.tryOut(node);
    this.#app.changed();
  }

  /** @param {number} step */
  #changeVariation(step) {
    const { cursor } = this.#app.game;
    const siblings = cursor.parent?.children ?? [];
    this.#app.goTo(siblings[siblings.indexOf(cursor) + step]);
  }

  /** Where the main line would end if it went through the cursor: a resignation ends its line. */
  #promotedEnd() {
    const { game } = this.#app;
    if (game.isOnMainLine(game.cursor) && !game.cursor.verdict) return game.last;
    let node = game.cursor;
    while (!node.verdict && node.children[0]) node = node.children[0];
    return node;
  }

  #promote() {
    const { cursor } = this.#app.game;
    this.#changeMainLine((game) => {
      game.endAt(this.#promotedEnd());
      game.cursor = cursor;
    });
  }

  #remove() {
    this.#changeMainLine((game) => game.remove(game.cursor));
  }

  /**
   * A finished game that this leaves without a result is not played on until it is resumed.
   * @param {(game: Game) => void} change
   */
  #changeMainLine(change) {
    const { game } = this.#app;
    const earlier = game.result;
    change(game);
    if (game.players && game.result !== earlier && game.result === 'none') game.isPaused = true;
    this.#app.changed();
  }
}
