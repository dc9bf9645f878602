// "Learn from your mistakes": the position before each blunder, until the player finds a good turn.

import { adviceShape } from '../board/shapes.js';
import { fill, html, setText, svg } from '../dom.js';
import { Game, extend } from '../game/game.js';
import { SIDES, parseAction } from '../game/notation.js';
import { MARKS, SIDE_NAMES, percent } from '../game/wording.js';
import { button, buttonRow, field, select } from '../parts/controls.js';
import { BoardArea } from '../parts/board-area.js';
import { actionsOf, isWorthRetrying, proofText } from '../game/review.js';
import { judgeRetry } from './requests.js';

/** @import { App } from '../app.js' */
/** @import { PerSide, Side, Variant } from '../game/notation.js' */
/** @import { TurnReview } from '../game/review.js' */

/**
 * @typedef {object} Lesson
 * @property {Variant} variant
 * @property {PerSide<string>} names
 * @property {Side} side
 * @property {number} number Of the turn.
 * @property {string} position Before it.
 * @property {string[]} blunder Its actions.
 * @property {TurnReview} review
 */

/** @typedef {'trying' | 'judging' | 'wrong' | 'found' | 'shown' | 'finished'} Stage */

/**
 * In a game against an engine, only the person's blunders.
 * @param {Game} game
 * @returns {Lesson[]}
 */
export function lessonsOfGame(game) {
  const { variant, names, players } = game;
  const people = SIDES.filter((side) => !players?.[side].engine);
  return game.reviewedTurns().flatMap(({ first, last, ...review }) => {
    const { side, parent, turn: number } = first;
    if (!side || !parent || !isWorthRetrying(review) || (people.length === 1 && side !== people[0]))
      return [];
    const blunder = last.turnSoFar().map((node) => node.action);
    return [{ variant, names, side, number, position: parent.position.text, blunder, review }];
  });
}

/**
 * @param {App} app
 * @param {Lesson[]} lessons At least one.
 * @param {string} origin The view to go back to.
 */
export function startLessons(app, lessons, origin) {
  app.views.lesson = new LessonView(app, lessons, origin);
  app.show('lesson');
}

class LessonView {
  /** @type {Stage} */
  #stage = 'trying';
  #message = '';
  #index = 0;
  /** @type {Set<Lesson>} */
  #found = new Set();
  /** Aborted when what is being waited for no longer matters. */
  #waiting = new AbortController();
  #heading = html('h2');
  #facts = html('p', { class: 'note' });
  #blunderShapes = svg('g');
  #buttons = {
    hint: button('Hint', () => this.#hint()),
    answer: button('Show the answer', () => this.#showAnswer()),
    skip: button('Skip', () => this.#open(this.#index + 1)),
    again: button('Try again', () => this.#open(this.#index), 'primary'),
    next: button('Next', () => this.#open(this.#index + 1), 'primary'),
    restart: button('Start again', () => this.#restart(this.#lessons)),
  };
  #app;
  #lessons;
  /** The board has a game of its own, which is never stored. */
  #scene;
  #area;

  /**
   * @param {App} app
   * @param {Lesson[]} lessons
   * @param {string} origin
   */
  constructor(app, lessons, origin) {
    this.#app = app;
    this.#lessons = lessons;
    this.#scene = { setup: app.setup, referee: app.referee, game: new Game(app.game.root.position) };
    this.#area = new BoardArea(this.#scene, (action) => this.#play(action));
    this.#area.board.under.after(this.#blunderShapes);
    this.keys = { '/': () => this.#area.focusEntry() };
    const chooseSide = (/** @type {string} */ side) =>
      this.#restart(lessons.filter((lesson) => !side || lesson.side === side));
    const sides = SIDES.map((side) => /** @type {[string, string]} */ ([side, SIDE_NAMES[side]]));
    const hasBothSides = new Set(lessons.map(({ side }) => side)).size > 1;
    const panel = html(
      'section',
      { class: 'panel form' },
      this.#heading,
      this.#facts,
      origin === 'analyse' &&
        hasBothSides &&
        field('Whose mistakes', select([['', 'Both sides'], ...sides], '', chooseSide)),
      this.#area.entryForm,
      buttonRow(button('Leave', () => app.show(origin))),
    );
    this.element = html('div', { class: 'board-view lesson' }, ...this.#area.elements, panel);
  }

  enter() {
    void this.#open(this.#index);
  }

  leave() {
    this.#waiting.abort();
  }

  get #lesson() {
    return /** @type {Lesson} */ (this.#lessons[this.#index]);
  }

  get #best() {
    return actionsOf([this.#lesson.review.best]);
  }

  /**
   * @param {Stage} stage
   * @param {string} message
   */
  #show(stage, message) {
    [this.#stage, this.#message] = [stage, message];
    const { hint, answer, skip, again, next, restart } = this.#buttons;
    const buttons = {
      trying: [hint, answer, skip],
      judging: [],
      wrong: [again, answer, skip],
      found: [next],
      shown: [next],
      finished: [restart],
    }[stage];
    this.#area.render({ canAct: stage === 'trying', message: message || undefined, buttons });
    const isAtStart = this.#scene.game.cursor === this.#scene.game.root;
    const blunder = stage === 'trying' && isAtStart ? this.#lesson.blunder : [];
    fill(this.#blunderShapes, ...blunder.map((action) => adviceShape(action, 'refuted')));
  }

  #waitAfresh() {
    this.#waiting.abort();
    this.#waiting = new AbortController();
    return this.#waiting.signal;
  }

  /** @param {Lesson[]} lessons */
  #restart(lessons) {
    this.#lessons = lessons;
    this.#found.clear();
    return this.#open(0);
  }

  /** @param {number} index */
  async #open(index) {
    const signal = this.#waitAfresh();
    const lesson = this.#lessons[index];
    if (!lesson)
      return this.#show(
        'finished',
        `You found a good turn in ${this.#found.size} of ${this.#lessons.length}.`,
      );
    const { variant, position, names, side, number, blunder, review } = lesson;
    const game = new Game(await this.#app.referee.position(variant, position));
    signal.throwIfAborted();
    this.#index = index;
    this.#scene.game = Object.assign(game, { names, flipped: this.#app.game.flipped });
    const mark = review.mark === 'none' ? 'turn' : MARKS[review.mark].name.toLowerCase();
    setText(this.#heading, `Mistake ${index + 1} of ${this.#lessons.length}`);
    setText(
      this.#facts,
      `At turn ${number}, ${blunder.join(' ')} was a ${mark}. It cost ${percent(review.loss)}. ${review.explanation}`,
    );
    this.#show('trying', `Find a better turn for ${SIDE_NAMES[side]}.`);
  }

  /** @param {string} action */
  async #play(action) {
    const { game, referee } = this.#scene;
    const { variant, position, side, blunder } = this.#lesson;
    const signal = this.#waitAfresh();
    const node = await extend(referee, game.cursor, [action]);
    signal.throwIfAborted();
    game.endAt(node);
    if (node.position.actor === side && node.position.duty !== 'over') return this.#show('trying', '');
    this.#show('judging', 'Let me see…');
    const retry = { variant, position, blunder, best: this.#best, tried: node.actions() };
    const { isGood, message } = await judgeRetry(this.#app, retry, signal).catch((error) => {
      if (!signal.aborted) this.#show('wrong', 'That turn could not be judged.');
      throw error;
    });
    if (isGood) this.#found.add(this.#lesson);
    const isBest = `${retry.tried}` === `${retry.best}`;
    this.#show(isGood ? 'found' : 'wrong', isGood ? `${message} ${this.#bestText(isBest)}` : message);
  }

  /** @param {boolean} wasPlayed */
  #bestText(wasPlayed) {
    const { review, side } = this.#lesson;
    const name = wasPlayed ? '' : `The best is ${review.best}. `;
    return name + (review.proof ? `${proofText(review.proof, side)}: ${review.line.join(' ')}.` : '');
  }

  /** Points at where the best turn first differs from the blunder. */
  #hint() {
    const best = this.#best;
    const { kind, from } = parseAction(
      best.find((action, index) => action !== this.#lesson.blunder[index]) ?? 'pass',
    );
    const hints = {
      move: `Move the ring on ${from}.`,
      place: `Look at column ${from[0]}.`,
      row: 'Remove another row.',
      ring: 'Remove another ring.',
      pass: this.#message,
    };
    this.#show(this.#stage, hints[kind]);
  }

  async #showAnswer() {
    const { game, referee } = this.#scene;
    const signal = this.#waitAfresh();
    const end = await extend(referee, game.root, this.#best);
    signal.throwIfAborted();
    game.endAt(end);
    this.#show('shown', this.#bestText(false));
  }
}
