// One exercise at a time, on a board of its own: the current game is not touched.

import { Board } from '../board/board.js';
import { Chooser } from '../board/chooser.js';
import { interactiveBoard } from '../board/gestures.js';
import { HALO_RADIUS, disc } from '../board/shapes.js';
import { fill, html, keepingFocus, setText, svg } from '../dom.js';
import { readState, updateState } from '../library/state.js';
import { button, buttonRow, ignoringDoubleClicks } from '../parts/controls.js';
import { openNewGame } from '../play/new-game.js';
import { EXERCISES } from './exercises.js';

/** @import { App } from '../app.js' */
/** @import { Position } from '../client/referee.js' */
/** @import { Exercise } from './exercises.js' */

const PROGRESS = 'rules';
const VERSION = 1;

/**
 * The names of the exercises that are solved.
 * @param {any} progress
 * @returns {string[]}
 */
const solvedIn = (progress) => (Array.isArray(progress?.solved) ? progress.solved : []);

/**
 * @param {any} one
 * @param {any} other
 */
export const mergeSolved = (one, other) => ({
  version: VERSION,
  ...one,
  solved: [...new Set([...solvedIn(one), ...solvedIn(other)])],
});

export class Practice {
  #board = new Board();
  #target = svg('g');
  #tapAgain = html('p', { class: 'tap-again', hidden: true }, 'Tap again to confirm');
  #message = html('p', { role: 'status' });
  #steps = EXERCISES.map((exercise) => ({
    exercise,
    element: button(exercise.title, () => {
      // On a phone the board is above, and may be out of sight.
      scrollTo(0, 0);
      return this.#open(exercise);
    }),
  }));
  #exercise = EXERCISES[0];
  /** @type {Position | null} Nothing while Ringside is asked for one. */
  #position = null;
  /** @type {string[]} */
  #actions = [];
  #questions = 0;
  #app;
  #chooser;
  #buttons;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#chooser = new Chooser(this.#board, app.referee, {
      play: async (action) => {
        if (this.#position) await this.#goTo([...this.#actions, action]);
      },
      askAgain: (asking) => (this.#tapAgain.hidden = !asking),
    });
    this.#board.under.before(this.#target);
    const frame = interactiveBoard(this.#board, this.#chooser);
    frame.append(this.#tapAgain);
    this.#buttons = {
      next: button('Next', () => this.#open(this.#next ?? EXERCISES[0]), 'primary'),
      play: button('Start a game', () => openNewGame(app), 'primary'),
      again: button('Try again', () => this.#goTo([])),
      hint: button('Show me', () => this.#board.showAdvice([this.#exercise.hint])),
    };
    this.element = html(
      'section',
      { class: 'practice', 'aria-label': 'Exercises' },
      html('div', { class: 'steps' }, ...this.#steps.map(({ element }) => element)),
      frame,
      html(
        'div',
        { class: 'task' },
        this.#message,
        ignoringDoubleClicks(buttonRow(...Object.values(this.#buttons))),
      ),
    );
  }

  /** Opens the first exercise that is unsolved, unless one is open. */
  async begin() {
    if (this.#position) return;
    const solved = solvedIn(readState(PROGRESS));
    await this.#open(EXERCISES.find(({ name }) => !solved.includes(name)) ?? EXERCISES[0]);
  }

  get #next() {
    return EXERCISES[EXERCISES.indexOf(this.#exercise) + 1];
  }

  /** @param {Exercise} exercise */
  #open(exercise) {
    this.#exercise = exercise;
    return this.#goTo([]);
  }

  /** @param {string[]} actions From the exercise's start. */
  async #goTo(actions) {
    const question = ++this.#questions;
    const { name, start, isSolved } = this.#exercise;
    this.#position = null;
    const position = await this.#app.referee.position('standard', start, actions);
    if (question !== this.#questions) return;
    this.#position = position;
    this.#actions = actions;
    try {
      if (!isSolved(position)) return;
      updateState(PROGRESS, (progress) => mergeSolved(progress, { solved: [name] }));
    } finally {
      keepingFocus(() => this.#render(position));
    }
  }

  /**
   * @param {Position} position
   * @returns {{state: 'solved' | 'open' | 'failed', text: string}}
   */
  #judge(position) {
    const { isSolved, tasks, success, failure = 'That is not it.' } = this.#exercise;
    if (isSolved(position)) return { state: 'solved', text: `Well done. ${success}` };
    const task = position.actor === 'white' && tasks[position.duty];
    if (task) return { state: 'open', text: task };
    const givesRow = position.actor === 'black' && position.duty === 'row';
    return {
      state: 'failed',
      text: givesRow ? 'That made a row for Black, who scores it before moving.' : failure,
    };
  }

  /** @param {Position} position */
  #render(position) {
    const { state, text } = this.#judge(position);
    const { target } = this.#exercise;
    this.#board.pieces.show(position.pieces);
    this.#board.showTraces(this.#actions);
    this.#board.showAdvice([]);
    fill(this.#target, target && state !== 'solved' && disc(target, 'goal', HALO_RADIUS));
    this.#chooser.offer(state === 'open' ? position : null);
    setText(this.#message, text);
    this.element.dataset.state = state;

    const solved = solvedIn(readState(PROGRESS));
    for (const { exercise, element } of this.#steps) {
      element.ariaCurrent = exercise === this.#exercise ? 'step' : null;
      element.classList.toggle('solved', solved.includes(exercise.name));
    }
    const { next, play, again, hint } = this.#buttons;
    next.hidden = state !== 'solved' || !this.#next;
    play.hidden = state !== 'solved' || Boolean(this.#next);
    again.hidden = this.#actions.length === 0;
    again.classList.toggle('primary', state === 'failed');
    hint.hidden = this.#actions.length > 0;
  }
}
