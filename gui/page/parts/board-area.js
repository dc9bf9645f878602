// The board, the players, and a line that says what is to be done.

import { Board } from '../board/board.js';
import { rowStyle } from '../board/choices.js';
import { Chooser } from '../board/chooser.js';
import { interactiveBoard } from '../board/gestures.js';
import { fill, html } from '../dom.js';
import { SIDES, parseAction, typedActions } from '../game/notation.js';
import { describeEnd, describeTurn, markersLeft } from '../game/wording.js';
import { button, ignoringDoubleClicks } from './controls.js';
import { PlayerStrip } from './player-strip.js';

/** @import { App } from '../app.js' */
/** @import { Position } from '../client/referee.js' */

/**
 * @typedef {object} Scene
 * @property {boolean} canAct Whether a person may act at the game's cursor.
 * @property {string} [message] In place of the usual one.
 * @property {HTMLElement[]} [buttons] Answers to the message.
 */

export class BoardArea {
  board = new Board();
  #supply = html('div', { class: 'supply' });
  #message = html('p', { role: 'status' });
  #buttons = ignoringDoubleClicks(html('div', { class: 'buttons' }));
  #tapAgain = html('p', { class: 'tap-again', hidden: true }, 'Tap again to confirm');
  #prompt = html('div', { class: 'prompt' }, this.#message, this.#buttons);
  #entry = html('input', {
    'aria-label': 'Type an action',
    // An example from the position could give a puzzle away.
    placeholder: 'Type an action: e5, e5-e8, xe2-e6, xe5',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  /** Where actions are typed, for the view to place. */
  entryForm = html('form', { class: 'entry' }, this.#entry);
  /** @type {Position | null} */
  #offered = null;
  /** @type {HTMLElement[]} */
  #dutyButtons = [];
  #app;
  #play;
  #chooser;

  /**
   * @param {Pick<App, 'game' | 'setup' | 'referee'>} app
   * @param {(action: string) => Promise<void>} play Fails on an illegal action.
   */
  constructor(app, play) {
    this.#app = app;
    this.#play = play;
    this.#chooser = new Chooser(this.board, app.referee, {
      play,
      askAgain: (asking) => (this.#tapAgain.hidden = !asking),
    });
    this.strips = SIDES.map((side) => new PlayerStrip(app, side));
    const frame = interactiveBoard(this.board, this.#chooser);
    frame.append(this.#supply, this.#tapAgain);
    /** The parts, for the view's grid. */
    this.elements = [frame, this.#prompt, ...this.strips.map((strip) => strip.element)];
    this.entryForm.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#playTyped();
    });
  }

  /** @param {Scene} scene */
  render({ canAct, message, buttons = [] }) {
    const { game, setup } = this.#app;
    const { cursor } = game;
    const ending = describeEnd(cursor, setup);
    this.board.flipped = game.flipped;
    this.board.pieces.show(cursor.position.pieces);
    this.board.showTraces(cursor.turnSoFar().map((node) => node.action));
    this.#offer(canAct ? cursor.position : null);
    for (const strip of this.strips) strip.render();
    const left = markersLeft(cursor.position, setup);
    fill(this.#supply, html('b', {}, String(left)), ` ${left === 1 ? 'marker' : 'markers'} left`);
    this.#say(message ?? ending ?? describeTurn(cursor));
    this.#prompt.classList.toggle('ended', ending !== null);
    this.#showButtons([...this.#dutyButtons, ...buttons]);
  }

  focusEntry() {
    this.#entry.focus();
  }

  /**
   * A line never breaks at an action's hyphen. Unchanged text is left alone, or a screen reader would repeat it.
   * @param {string} text
   */
  #say(text) {
    if (this.#message.textContent === text) return;
    const parts = text.split(/(x?[a-k]\d+-[a-k]\d+)/);
    fill(
      this.#message,
      ...parts.map((part, index) => (index % 2 ? html('span', { class: 'unbroken' }, part) : part)),
    );
  }

  /**
   * Buttons that stay are not touched, so that they keep the focus.
   * @param {HTMLElement[]} buttons
   */
  #showButtons(buttons) {
    const shown = this.#buttons.children;
    if (buttons.length !== shown.length || buttons.some((each, index) => each !== shown[index])) {
      fill(this.#buttons, ...buttons);
    }
  }

  /** @param {Position | null} position */
  #offer(position) {
    if (position === this.#offered) return;
    this.#offered = position;
    this.#chooser.offer(position);
    this.#dutyButtons = [];
    if (position?.duty === 'row')
      this.#dutyButtons = position.legal.map((row, index) => this.#rowButton(row, index));
    if (position?.duty === 'pass') this.#dutyButtons = [button('Pass', () => this.#play('pass'), 'primary')];
  }

  /**
   * @param {string} action
   * @param {number} index
   */
  #rowButton(action, index) {
    const { from, to } = parseAction(action);
    const element = button(`${from}–${to}`, () => this.#play(action), `row-button ${rowStyle(index)}`);
    for (const event of ['pointerenter', 'focus'])
      element.addEventListener(event, () => this.#chooser.aim(action));
    for (const event of ['pointerleave', 'blur'])
      element.addEventListener(event, () => this.#chooser.aim(null));
    return element;
  }

  async #playTyped() {
    const actions = typedActions(this.#entry.value);
    for (const [index, action] of actions.entries()) {
      if (!this.#offered) throw new Error('It is not your turn.');
      this.#entry.value = actions.slice(index + 1).join(' ');
      await this.#play(action);
    }
  }
}
