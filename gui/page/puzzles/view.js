// The Puzzles tab. It has a game of its own, so the one in the other tabs stays as it is.

import { fill, html, keepingFocus, setText } from '../dom.js';
import { Game } from '../game/game.js';
import { opponent, parseAction } from '../game/notation.js';
import { SIDE_NAMES, counted, describeTurn, messageOf } from '../game/wording.js';
import { readState, updateState } from '../library/state.js';
import { button, buttonRow, field, icon, numberChoices, range, select } from '../parts/controls.js';
import { MoveList } from '../parts/move-list.js';
import { toast } from '../parts/notices.js';
import { BoardArea } from '../parts/board-area.js';
import { findOwnPuzzle } from './own.js';
import { VERSION, chooseNext, countSolved, readProgress, withOutcome } from './progress.js';
import { listPuzzles } from './requests.js';
import { Sitting } from './sitting.js';

/** @import { App } from '../app.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { Scene } from '../parts/board-area.js' */
/** @import { Progress } from './progress.js' */
/** @import { Puzzle } from './requests.js' */

const STATE_NAME = 'puzzles';
const PAUSE_MS = 600;
/** @type {[string, string][]} */
const SOURCES = [
  ['shipped', 'Ringside’s games'],
  ['own', 'My games'],
];

export class PuzzlesView {
  element = html('div', { class: 'board-view play puzzles' });
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** @type {Sitting | null} */
  #sitting = null;
  /** @type {Progress | null} Only once the browser has refused to keep it. */
  #unstored = null;
  #isOpening = false;
  /** @type {AbortController | null} While the library is being searched. */
  #search = null;
  #task = html('h2');
  #standing = html('p', { class: 'standing' });
  #levels;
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
    this.#area = new BoardArea(this, async (action) => this.#sitting?.play(action));
    this.#moves = new MoveList(this, false);
    this.keys = {
      ...this.#moves.keys,
      '/': () => this.#area.focusEntry(),
      h: () => this.#sitting?.hint(),
      Undo: () => this.#sitting?.takeBack(),
      n: () => void this.#next(),
    };
    this.#tools = {
      hint: button([icon('hint'), 'Hint'], this.keys.h, 'tool'),
      solution: button([icon('resign'), 'Solution'], () => this.#sitting?.showSolution(), 'tool'),
      restart: button(
        [icon('undo'), 'Restart'],
        () => this.#sitting && this.#open(this.#sitting.puzzle),
        'tool',
      ),
      next: button([icon('forward'), 'Next'], this.keys.n, 'tool'),
    };
    this.#answers = {
      retry: button('Try again', this.keys.Undo, 'primary'),
      why: button('Show why', () => this.#sitting?.showWhy()),
      next: button('Next puzzle', this.keys.n, 'primary'),
      analyse: button('Analyse', () => app.openRecord(this.game.toRecord(), { isKept: false })),
      latest: button('Back to the puzzle', this.#moves.keys.End),
    };
    const tools = buttonRow(...Object.values(this.#tools));
    tools.classList.add('tools');
    const choices = [field('From', this.#source), field('Level', this.#levels)];
    const about = html('div', { class: 'about' }, this.#task, this.#standing, ...choices);
    const parts = [about, this.#moves.stepper, this.#moves.element, this.#area.entryForm, tools];
    fill(this.element, ...this.#area.elements, html('section', { class: 'panel' }, ...parts));
    this.element.hidden = true;
  }

  enter() {
    if (!this.#sitting) void this.#resume();
  }

  leave() {
    this.#search?.abort();
  }

  render() {
    const sitting = this.#sitting;
    if (!sitting) return;
    const { puzzle, side, state } = sitting;
    const scene = this.#scene(sitting);
    this.element.hidden = false;
    Object.assign(this.element.dataset, { position: puzzle.position, state: state.kind });
    this.#area.render(scene);
    this.#area.board.showAdvice(scene.canAct && sitting.hints > 0 ? [hintOf(sitting).shape] : []);
    this.#moves.render();
    const progress = this.#progress();
    const solved = `${countSolved(progress, this.#puzzles)} of ${this.#puzzles.length} solved`;
    setText(this.#task, `${SIDE_NAMES[side]} wins in ${counted(puzzle.turns, 'turn')}`);
    if (!this.#search)
      setText(this.#standing, progress.streak > 1 ? `${solved}, ${progress.streak} in a row` : solved);
    this.#levels.value = String(puzzle.level);
    this.#levels.disabled = this.#source.value === 'own';
    this.#tools.hint.disabled = this.#tools.solution.disabled = !sitting.isOpen;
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

  #changed() {
    keepingFocus(() => this.render());
  }

  /**
   * @param {Sitting} sitting
   * @returns {Scene}
   */
  #scene(sitting) {
    const { state, puzzle, side } = sitting;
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
        return waiting(sitting.isClean ? 'Solved!' : 'Done, with some help.', answers.next, answers.analyse);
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
        return { canAct: true, message: sitting.hints > 0 ? `${duty} ${hintOf(sitting).text}` : duty };
      }
    }
  }

  async #resume() {
    this.#puzzles = await listPuzzles();
    const { current, outcomes } = this.#progress();
    const puzzle = this.#puzzles.find(({ position }) => position === current?.position);
    const isDone = puzzle && current?.isCounted && outcomes[puzzle.position] === 'solved';
    await (puzzle && !isDone ? this.#open(puzzle) : this.#next());
  }

  /** @param {Partial<Progress>} wishes */
  async #next(wishes = {}) {
    if (this.#isOpening || this.#puzzles.length === 0) return;
    this.#search?.abort();
    const left = this.#sitting?.puzzle;
    this.#update((progress) => ({
      ...(left ? withOutcome(progress, left, 'skipped') : progress),
      ...wishes,
    }));
    const own = this.#source.value === 'own' ? await this.#findOwn() : null;
    const puzzle = own ?? chooseNext(this.#progress(), this.#puzzles);
    this.#update((progress) => ({ ...progress, current: { position: puzzle.position, isCounted: false } }));
    await this.#open(puzzle);
  }

  /** With none left, it goes back to the built-in puzzles. */
  async #findOwn() {
    const search = (this.#search = new AbortController());
    try {
      const { outcomes } = this.#progress();
      const puzzle = await findOwnPuzzle(this.#app.library, ({ position }) => !(position in outcomes), {
        signal: search.signal,
        onGame: (number, total) => setText(this.#standing, `Searching game ${number} of ${total}…`),
      });
      search.signal.throwIfAborted();
      if (!puzzle) {
        toast('The games in your library hold no new puzzle.');
        this.#source.value = 'shipped';
      }
      return puzzle;
    } finally {
      if (this.#search === search) this.#search = null;
      this.#changed();
    }
  }

  /** @param {Puzzle} puzzle */
  async #open(puzzle) {
    this.#isOpening = true;
    const sitting = await Sitting.begin(puzzle, {
      referee: this.referee,
      pause: () => (this.#app.settings.animate ? PAUSE_MS : 0),
      onChange: () => this.#changed(),
      onOutcome: (outcome) => this.#update((progress) => withOutcome(progress, puzzle, outcome)),
    }).finally(() => (this.#isOpening = false));
    const { current, outcomes } = this.#progress();
    sitting.isClean = !current?.isCounted || outcomes[puzzle.position] === 'solved';
    sitting.game.flipped = sitting.side === 'black';
    sitting.game.names[sitting.side] = 'You';
    sitting.game.names[opponent(sitting.side)] = 'Ringside';
    this.#sitting?.end();
    [this.#sitting, this.game] = [sitting, sitting.game];
    this.#changed();
  }

  #progress() {
    return this.#unstored ?? readProgress(readState(STATE_NAME));
  }

  /** @param {(progress: Progress) => Progress} change */
  #update(change) {
    const changed = change(this.#progress());
    try {
      updateState(STATE_NAME, (stored) => {
        if (stored?.version > VERSION)
          throw new Error('A later Ringside has stored progress here, so today’s will not be remembered.');
        return changed;
      });
      this.#unstored = null;
    } catch (error) {
      if (!this.#unstored) toast(messageOf(error), 'error');
      this.#unstored = changed;
    }
  }
}

/**
 * The first hint at a move gives away only its ring.
 * @param {Sitting} sitting
 */
function hintOf({ nextAction, hints }) {
  const { kind, from } = parseAction(nextAction);
  if (kind === 'move' && hints === 1) return { shape: `x${from}`, text: `Look at the ring on ${from}.` };
  return { shape: nextAction, text: `Try ${nextAction}.` };
}
