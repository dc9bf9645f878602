// The Puzzles tab. It has a game of its own, so the one in the other tabs stays as it is.

import { fill, html, keepingFocus, setText } from '../dom.js';
import { Game } from '../game/game.js';
import { opponent, parseAction } from '../game/notation.js';
import { SIDE_NAMES, counted, describeTurn } from '../game/wording.js';
import {
  button,
  buttonRow,
  field,
  icon,
  ignoringDoubleClicks,
  numberChoices,
  range,
  select,
} from '../parts/controls.js';
import { MoveList } from '../parts/move-list.js';
import { toast } from '../parts/notices.js';
import { BoardArea } from '../parts/board-area.js';
import { Attempt } from './attempt.js';
import { chooseNext, chooseOwn, countOf, withOutcome } from './progress.js';
import { listPuzzles } from './requests.js';
import { ProgressStore } from './store.js';

/** @import { App } from '../app.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { Scene } from '../parts/board-area.js' */
/** @import { Progress } from './progress.js' */
/** @import { Puzzle } from './requests.js' */

const PAUSE_MS = 600;
/** @type {[string, string][]} */
const SOURCES = [
  ['shipped', 'Ringside’s games'],
  ['own', 'My games'],
];
const OUTCOME_NAMES = { skipped: 'skipped', missed: 'missed', helped: 'solved with help', solved: 'solved' };

export class PuzzlesView {
  element = html('div', { class: 'board-view play puzzles' });
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** @type {Attempt | null} */
  #attempt = null;
  #store = new ProgressStore();
  #isOpening = false;
  /** @type {AbortController | null} While the library is being searched. */
  #search = null;
  #task = html('h2');
  #standing = html('p', { class: 'standing' });
  #levels;
  #levelField;
  #own = select([], '', (index) => this.#next({}, this.#store.progress.own[Number(index)]));
  #ownField = field('Puzzle', this.#own);
  #source = select(SOURCES, '', () => this.#next());
  #app;
  #area;
  #moves;
  #tools;
  #answers;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.setup = app.setup;
    this.referee = app.referee;
    this.game = new Game(app.game.root.position);
    const levels = numberChoices(range(1, app.setup.limits.level));
    this.#levels = select(levels, '', (level) => this.#next({ level: Number(level), trend: 0 }));
    this.#area = new BoardArea(this, async (action) => this.#attempt?.play(action));
    this.#moves = new MoveList(this, false);
    this.keys = {
      ...this.#moves.keys,
      '/': () => this.#area.focusEntry(),
      h: () => this.#attempt?.hint(),
      Undo: () => this.#attempt?.takeBack(),
      n: () => void this.#next(),
    };
    this.#tools = {
      hint: button([icon('hint'), 'Hint'], this.keys.h, 'tool'),
      solution: button([icon('resign'), 'Solution'], () => this.#attempt?.showSolution(), 'tool'),
      restart: button(
        [icon('undo'), 'Restart'],
        () => this.#attempt && this.#open(this.#attempt.puzzle),
        'tool',
      ),
      next: ignoringDoubleClicks(button([icon('forward'), 'Next'], this.keys.n, 'tool')),
    };
    this.#answers = {
      retry: button('Try again', this.keys.Undo, 'primary'),
      why: button('Show why', () => this.#attempt?.showWhy()),
      next: button('Next puzzle', this.keys.n, 'primary'),
      analyse: button('Analyse', () => this.#analyse()),
      latest: button('Back to the puzzle', this.#moves.keys.End),
    };
    const tools = buttonRow(...Object.values(this.#tools));
    tools.classList.add('tools');
    this.#levelField = field('Level', this.#levels);
    const choices = [field('From', this.#source), this.#levelField, this.#ownField];
    const about = html('div', { class: 'about' }, this.#task, this.#standing, ...choices);
    const parts = [about, this.#moves.stepper, this.#moves.element, this.#area.entryForm, tools];
    fill(this.element, ...this.#area.elements, html('section', { class: 'panel' }, ...parts));
    this.element.hidden = true;
  }

  enter() {
    const { current } = this.#store.progress;
    if (!current || current.position !== this.#attempt?.puzzle.position) void this.#resume();
  }

  leave() {
    this.#search?.abort();
  }

  render() {
    const attempt = this.#attempt;
    if (!attempt) return;
    const { puzzle, side, state } = attempt;
    const scene = this.#scene(attempt);
    this.element.hidden = false;
    Object.assign(this.element.dataset, { position: puzzle.position, state: state.kind });
    this.#area.render(scene);
    this.#area.board.showAdvice(scene.canAct && attempt.hints > 0 ? [hintOf(attempt).shape] : []);
    this.#moves.render();
    setText(this.#task, `${SIDE_NAMES[side]} wins in ${counted(puzzle.turns, 'turn')}`);
    this.#showProgress(puzzle);
    this.#tools.hint.disabled = this.#tools.solution.disabled = !attempt.isOpen;
    this.#tools.restart.disabled = this.game.last === this.game.root;
  }

  /** @param {GameNode | null | undefined} node */
  goTo(node) {
    if (node) this.game.cursor = node;
    this.#changed();
  }

  flip() {
    this.game.flipped = !this.game.flipped;
    this.#changed();
  }

  /** @param {Puzzle} puzzle The one on show. */
  #showProgress(puzzle) {
    const progress = this.#store.progress;
    const isOwn = this.#source.value === 'own';
    const puzzles = isOwn ? progress.own : this.#puzzles;
    const helped = countOf(progress, puzzles, 'helped');
    const figures = [
      `${countOf(progress, puzzles, 'solved')} of ${puzzles.length} solved`,
      helped > 0 && `${helped} more with help`,
      progress.streak > 1 && `${progress.streak} in a row`,
    ];
    if (!this.#search) setText(this.#standing, figures.filter(Boolean).join(', '));
    this.#levels.value = String(puzzle.level);
    [this.#levelField.hidden, this.#ownField.hidden] = [isOwn, !isOwn];
    for (const [index, { position }] of progress.own.entries()) {
      const outcome = progress.outcomes[position];
      const option = this.#own.options[index] ?? this.#own.appendChild(html('option', { value: index }));
      setText(option, `${index + 1}: ${outcome ? OUTCOME_NAMES[outcome] : 'new'}`);
    }
    this.#own.selectedIndex = progress.own.findIndex(({ position }) => position === puzzle.position);
  }

  /** With no names it is nobody's game, should it enter the library. */
  #analyse() {
    const record = { ...this.game.toRecord(), names: { white: '', black: '' } };
    return this.#app.openRecord(record, { isKept: false });
  }

  #changed() {
    keepingFocus(() => this.render());
  }

  /**
   * @param {Attempt} attempt
   * @returns {Scene}
   */
  #scene(attempt) {
    const { state, puzzle, side } = attempt;
    const { cursor, last, root } = this.game;
    const answers = this.#answers;
    /** @type {(message: string, ...buttons: HTMLElement[]) => Scene} */
    const waiting = (message, ...buttons) => ({ canAct: false, message, buttons });
    switch (state.kind) {
      case 'checking':
        return waiting('Checking…');
      case 'defending':
        return waiting(`Right. ${SIDE_NAMES[opponent(side)]} defends…`);
      case 'showing':
        return waiting('Best play goes on…');
      case 'solved':
        return waiting(attempt.isClean ? 'Solved!' : 'Done, with some help.', answers.next, answers.analyse);
      case 'shown':
        return waiting('That was the solution.', answers.next, answers.analyse);
      case 'wrong': {
        const fault = {
          win: 'wins too, but more slowly',
          loss: `lets ${SIDE_NAMES[opponent(side)]} win`,
          draw: 'only draws',
          unknown: 'does not win as quickly',
        }[state.proof.verdict];
        const canShow = state.node === last && state.proof.line.length > 1;
        return waiting(`${state.node.action} ${fault}.`, answers.retry, ...(canShow ? [answers.why] : []));
      }
      default: {
        if (cursor !== last) return waiting('This is an earlier position.', answers.latest);
        const task = `${SIDE_NAMES[side]} to move and win in ${counted(puzzle.turns, 'turn')}.`;
        const duty = last === root ? task : describeTurn(last);
        return { canAct: true, message: attempt.hints > 0 ? `${duty} ${hintOf(attempt).text}` : duty };
      }
    }
  }

  async #resume() {
    this.#puzzles = await listPuzzles();
    const { current, outcomes, own } = this.#store.progress;
    this.#source.value = current?.isOwn ? 'own' : 'shipped';
    const puzzle = [...own, ...this.#puzzles].find(({ position }) => position === current?.position);
    const isDone =
      puzzle && current?.isCounted && ['solved', 'helped'].includes(outcomes[puzzle.position] ?? '');
    await (puzzle && !isDone ? this.#open(puzzle) : this.#next());
  }

  /**
   * @param {Partial<Progress>} wishes
   * @param {Puzzle} [chosen]
   */
  async #next(wishes = {}, chosen) {
    if (this.#isOpening || this.#puzzles.length === 0) return;
    this.#search?.abort();
    const left = this.#attempt?.puzzle;
    this.#store.update((progress) => ({
      ...(left ? withOutcome(progress, left, 'skipped') : progress),
      ...wishes,
    }));
    const own = chosen ?? (this.#source.value === 'own' ? await this.#nextOwn() : undefined);
    const puzzle = own ?? chooseNext(this.#store.progress, this.#puzzles);
    const current = { position: puzzle.position, isCounted: false, isOwn: own !== undefined };
    this.#store.update((progress) => ({ ...progress, current }));
    await this.#open(puzzle);
  }

  /** With none at all, it goes back to the built-in puzzles. */
  async #nextOwn() {
    const search = (this.#search = new AbortController());
    try {
      const hasNew = await this.#store.searchLibrary(this.#app.library, search.signal, (number, count) =>
        setText(this.#standing, `Searching game ${number} of ${count}…`),
      );
      search.signal.throwIfAborted();
      const puzzle = chooseOwn(this.#store.progress);
      if (!hasNew) toast('The games in your library hold no new puzzle.');
      if (!puzzle) this.#source.value = 'shipped';
      return puzzle;
    } finally {
      if (this.#search === search) this.#search = null;
      this.#changed();
    }
  }

  /** @param {Puzzle} puzzle */
  async #open(puzzle) {
    this.#isOpening = true;
    const attempt = await Attempt.begin(puzzle, {
      referee: this.referee,
      pause: () => (this.#app.settings.animate ? PAUSE_MS : 0),
      onChange: () => this.#changed(),
      onOutcome: (outcome) => this.#store.update((progress) => withOutcome(progress, puzzle, outcome)),
    }).finally(() => (this.#isOpening = false));
    const { current, outcomes } = this.#store.progress;
    attempt.isClean = !current?.isCounted || outcomes[puzzle.position] === 'solved';
    attempt.game.flipped = attempt.side === 'black';
    attempt.game.names[attempt.side] = 'You';
    attempt.game.names[opponent(attempt.side)] = 'Ringside';
    this.#attempt?.end();
    [this.#attempt, this.game] = [attempt, attempt.game];
    this.#changed();
  }
}

/**
 * The first hint at a move gives away only its ring.
 * @param {Attempt} attempt
 */
function hintOf({ nextAction, hints }) {
  const { kind, from } = parseAction(nextAction);
  if (kind === 'move' && hints === 1) return { shape: `x${from}`, text: `Look at the ring on ${from}.` };
  return { shape: nextAction, text: `Try ${nextAction}.` };
}
