// "Learn from your mistakes": the position before each blunder, until the player finds a good turn.

import { adviceShape } from '../board/shapes.js';
import { fill, html, keepingFocus, setText, svg } from '../dom.js';
import { Game, extend } from '../game/game.js';
import { SIDES } from '../game/notation.js';
import { SIDE_NAMES, messageOf } from '../game/wording.js';
import { readState, readTabState, updateState, writeTabState } from '../library/state.js';
import { button, buttonRow, field, select } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { BoardArea } from '../parts/board-area.js';
import { actionsOf } from '../game/review.js';
import { askHint, judgeAttempt, prepareLesson } from './requests.js';

/** @import { App } from '../app.js' */
/** @import { Judged, Lesson } from './requests.js' */

/** @typedef {'trying' | 'waiting' | 'wrong' | 'over' | 'finished'} Stage */
/** @typedef {'found' | 'passed' | 'void'} Outcome A lesson is void if a deeper search finds no mistake. */

/**
 * @typedef {object} Course The tab keeps it, for a reload.
 * @property {Lesson[]} lessons
 * @property {string} origin The view to go back to.
 * @property {string} side Whose lessons are given; empty for both sides'.
 */

const PAUSE_MS = 600;
// How much of a line "Show why" plays, unless it is a proof.
const SHOWN_TURNS = 5;

/** @param {Lesson} lesson */
const keyOf = ({ variant, position, played }) => `${variant} ${position} ${played}`;

/**
 * Goes on with the first of these that has not been done.
 * @param {App} app
 * @param {Lesson[]} lessons
 * @param {string} origin
 */
export function startLessons(app, lessons, origin) {
  /** @type {LessonView} */ (app.views.lesson).setCourse({ lessons, origin, side: '' });
  app.show('lesson');
}

export class LessonView {
  /** @type {Course} */
  #course = readTabState('lessons') ?? { lessons: [], origin: 'coach', side: '' };
  /** @type {Record<string, Outcome | null>} By the lesson's key; null if it is to be done again. */
  #outcomes = {};
  /** @type {{lesson: Lesson, prepared: Promise<Judged>} | null} */
  #present = null;
  /** @type {Judged | null} The latest wrong turn. */
  #attempt = null;
  /** Aborted when another lesson is opened. */
  #preparing = new AbortController();
  /** Aborted when what is being waited for no longer matters. */
  #waiting = new AbortController();
  #heading = html('h2');
  #facts = html('p', { class: 'note' });
  #sides = select([['', 'Both sides'], ...Object.entries(SIDE_NAMES)], '', (side) => {
    this.setCourse({ ...this.#course, side });
    return this.#openNext();
  });
  #sideField = field('Whose mistakes', this.#sides);
  #blunderShapes = svg('g');
  #buttons = {
    hint: button('Hint', () => this.#hint()),
    answer: button('Show the answer', () => this.#showAnswer()),
    why: button('Show why', () => this.#showWhy()),
    skip: button('Skip', () => this.#skip()),
    back: button('Take back', () => this.#tryAgain()),
    again: button('Try again', () => this.#tryAgain(), 'primary'),
    next: button('Next', () => this.#openNext(), 'primary'),
    restart: button('Start again', () => this.#restart()),
  };
  #app;
  /** The board has a game of its own, which is never stored. */
  #scene;
  #area;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#scene = { setup: app.setup, referee: app.referee, game: new Game(app.game.root.position) };
    this.#area = new BoardArea(this.#scene, (action) => this.#play(action));
    this.#area.board.under.after(this.#blunderShapes);
    this.keys = { '/': () => this.#area.focusEntry() };
    const leave = buttonRow(button('Leave', () => app.show(this.#course.origin)));
    const parts = [this.#heading, this.#facts, this.#sideField, this.#area.entryForm, leave];
    const panel = html('section', { class: 'panel form' }, ...parts);
    this.element = html('div', { class: 'board-view lesson' }, ...this.#area.elements, panel);
  }

  /** @param {Course} course */
  setCourse(course) {
    this.#course = course;
    writeTabState('lessons', course);
  }

  enter() {
    const { lessons, origin, side } = this.#course;
    this.#sideField.hidden =
      origin !== 'analyse' || !SIDES.every((each) => lessons.some((lesson) => lesson.side === each));
    this.#sides.value = side;
    Object.assign(this.#outcomes, readState('lessons'));
    void this.#openNext();
  }

  leave() {
    this.#preparing.abort();
    this.#waiting.abort();
  }

  get #lessons() {
    const { lessons, side } = this.#course;
    return lessons.filter((lesson) => !side || lesson.side === side);
  }

  /**
   * @param {Stage} stage
   * @param {string} message
   */
  #show(stage, message) {
    const { hint, answer, why, skip, back, again, next, restart } = this.#buttons;
    const isAtStart = this.#scene.game.cursor === this.#scene.game.root;
    const hasReply = (this.#attempt?.turn.played_line.length ?? 0) > 1;
    const buttons = {
      trying: isAtStart ? [hint, answer, skip] : [hint, back],
      waiting: [],
      wrong: hasReply ? [again, why, answer, skip] : [again, answer, skip],
      over: [next],
      finished: this.#lessons.length > 0 ? [restart] : [],
    }[stage];
    const scene = { canAct: stage === 'trying', message: message || undefined, buttons };
    keepingFocus(() => this.#area.render(scene));
    const blunder = stage === 'trying' && isAtStart && this.#present ? [this.#present.lesson.played] : [];
    fill(this.#blunderShapes, ...actionsOf(blunder).map((action) => adviceShape(action, 'refuted')));
  }

  #waitAfresh() {
    this.#waiting.abort();
    this.#waiting = new AbortController();
    return this.#waiting.signal;
  }

  /**
   * @param {Lesson[]} lessons
   * @param {Outcome | null} outcome
   */
  #note(lessons, outcome) {
    const changes = Object.fromEntries(lessons.map((lesson) => [keyOf(lesson), outcome]));
    Object.assign(this.#outcomes, changes);
    try {
      updateState('lessons', (stored) => ({ ...stored, ...changes }));
    } catch (error) {
      toast(messageOf(error), 'error');
    }
  }

  #restart() {
    this.#note(this.#lessons, null);
    return this.#openNext();
  }

  #skip() {
    if (this.#present) this.#note([this.#present.lesson], 'passed');
    return this.#openNext();
  }

  async #openNext() {
    this.leave();
    const { signal } = (this.#preparing = new AbortController());
    const lessons = this.#lessons;
    const outcomes = lessons.map((lesson) => this.#outcomes[keyOf(lesson)]);
    const index = outcomes.findIndex((outcome) => !outcome);
    const lesson = lessons[index];
    this.#present = null;
    setText(this.#heading, lesson ? `Mistake ${index + 1} of ${lessons.length}` : 'Learn from your mistakes');
    setText(this.#facts, lesson ? `Turn ${lesson.number}: ${lesson.played} was played.` : '');
    if (!lesson) return this.#show('finished', summaryOf(outcomes));

    this.#show('waiting', 'Let me see…');
    const game = new Game(await this.#app.referee.position(lesson.variant, lesson.position));
    signal.throwIfAborted();
    this.#scene.game = Object.assign(game, { names: lesson.names, flipped: this.#app.game.flipped });
    // The player can think, and even move, while the engine takes its closer look.
    this.#present = { lesson, prepared: prepareLesson(this.#app, lesson, signal) };
    this.#tryAgain();
    const { isGood, message } = await this.#present.prepared;
    signal.throwIfAborted();
    setText(this.#facts, `Turn ${lesson.number}: ${message}`);
    if (!isGood) return;
    this.#waiting.abort();
    this.#note([lesson], 'void');
    this.#show('over', 'There is nothing to learn here.');
  }

  #tryAgain() {
    this.#waitAfresh();
    const { game } = this.#scene;
    game.endAt(game.root);
    this.#show('trying', `Find a better turn for ${SIDE_NAMES[game.root.position.actor]}.`);
  }

  /**
   * Does something that needs the lesson's standard, unless the player has gone on before that is ready.
   * @param {(lesson: Lesson, prepared: Judged, signal: AbortSignal) => Promise<void>} work
   */
  async #whenPrepared(work) {
    if (!this.#present) return;
    const { lesson, prepared } = this.#present;
    const signal = this.#waitAfresh();
    this.#show('waiting', 'Let me see…');
    try {
      const standard = await prepared;
      signal.throwIfAborted();
      await work(lesson, standard, signal);
    } catch (error) {
      if (!signal.aborted) this.#tryAgain();
      throw error;
    }
  }

  /** @param {string} action */
  async #play(action) {
    const { game, referee } = this.#scene;
    const side = game.root.position.actor;
    const signal = this.#waitAfresh();
    const node = await extend(referee, game.cursor, [action]);
    signal.throwIfAborted();
    game.endAt(node);
    if (node.position.actor === side && node.position.duty !== 'over') return this.#show('trying', '');
    await this.#whenPrepared(async (lesson, prepared, judging) => {
      const judged = await judgeAttempt(lesson, prepared, node.actions(), judging);
      this.#attempt = judged;
      if (!judged.isGood) return this.#show('wrong', judged.message);
      this.#note([lesson], 'found');
      this.#show('over', `${judged.message} ${judged.answer}`);
    });
  }

  #hint() {
    return this.#whenPrepared(async (lesson, prepared, signal) => {
      this.#show('trying', await askHint(lesson, prepared, this.#scene.game.cursor.actions(), signal));
    });
  }

  #showAnswer() {
    return this.#whenPrepared(async (lesson, { turn, answer }, signal) => {
      const { game, referee } = this.#scene;
      const end = await extend(referee, game.root, actionsOf([turn.best]));
      signal.throwIfAborted();
      game.endAt(end);
      this.#note([lesson], 'passed');
      this.#show('over', answer);
    });
  }

  /** Plays out what the wrong turn leads to. */
  async #showWhy() {
    if (!this.#attempt) return;
    const { turn, message } = this.#attempt;
    const { game, referee } = this.#scene;
    const line = turn.played_line.slice(0, turn.played_proof ? Infinity : SHOWN_TURNS);
    const signal = this.#waitAfresh();
    const end = await extend(referee, game.root, actionsOf(line));
    for (const node of end.path().slice(actionsOf(line.slice(0, 1)).length - 1)) {
      signal.throwIfAborted();
      game.endAt(node);
      this.#show('wrong', `${message} Best play goes on: ${line.slice(1).join(' ')}.`);
      await new Promise((resolve) => setTimeout(resolve, this.#app.settings.animate ? PAUSE_MS : 0));
    }
  }
}

/** @param {(Outcome | null | undefined)[]} outcomes */
function summaryOf(outcomes) {
  const given = outcomes.filter((outcome) => outcome !== 'void');
  if (given.length === 0) return 'There is no blunder to learn from.';
  return `You found a good turn in ${given.filter((outcome) => outcome === 'found').length} of ${given.length}.`;
}
