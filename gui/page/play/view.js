// The Play tab.

import { fill, html } from '../dom.js';
import { SIDE_NAMES, describeTurn, percent } from '../game/wording.js';
import { button, buttonRow, icon, openDialog } from '../parts/controls.js';
import { MoveList } from '../parts/move-list.js';
import { BoardArea } from '../parts/board-area.js';
import { Match } from './match.js';
import { openNewGame, playFromCursor, rematch } from './new-game.js';

/** @import { App } from '../app.js' */
/** @import { Scene } from '../parts/board-area.js' */

const TICK_MS = 100;
// A running clock is saved this often, in case the browser is killed.
const TICKS_PER_SAVE = 10;

export class PlayView {
  /** @type {Match | null} Nothing for a game that came from a record or the editor. */
  #match = null;
  #ticker = 0;
  #app;
  #area;
  #moves;
  #tools;
  #answers;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#area = new BoardArea(app, async (action) => this.#match?.play(action));
    this.#moves = new MoveList(app, false);
    this.keys = {
      ...this.#moves.keys,
      '/': () => this.#area.focusEntry(),
      h: () => void this.#match?.hint(),
      Undo: () => this.#match?.undo(),
      Redo: () => void this.#match?.redo(),
      n: () => openNewGame(app),
    };
    this.#tools = {
      undo: button([icon('undo'), 'Undo'], this.keys.Undo, 'tool'),
      redo: button([icon('redo'), 'Redo'], this.keys.Redo, 'tool'),
      hint: button([icon('hint'), 'Hint'], this.keys.h, 'tool'),
      pause: button([icon('pause'), 'Pause'], () => this.#pause(), 'tool'),
      resign: button([icon('resign'), 'Resign'], () => this.#confirmResignation(), 'tool'),
      newGame: button([icon('plus'), 'New game'], this.keys.n, 'tool'),
    };
    this.#answers = {
      resume: button('Resume', () => this.#resume(), 'primary'),
      takeOver: button('Play here', () => this.#resume(), 'primary'),
      takeBack: button('Take it back', () => this.#match?.answerWarning(false), 'primary'),
      playAnyway: button('Play it', () => this.#match?.answerWarning(true)),
      rematch: button('Rematch', () => rematch(app), 'primary'),
      analyse: button('Analyse', () => app.show('analyse')),
      playOn: button('Play from here', () => playFromCursor(app), 'primary'),
      latest: button('Back to the game', this.#moves.keys.End),
    };
    const tools = buttonRow(...Object.values(this.#tools));
    const panel = html(
      'section',
      { class: 'panel' },
      this.#moves.stepper,
      this.#moves.element,
      this.#area.entryForm,
      tools,
    );
    tools.classList.add('tools');
    this.element = html('div', { class: 'board-view play' });
    fill(this.element, ...this.#area.elements, panel);
  }

  enter() {
    const { game } = this.#app;
    if (game.players) game.cursor = game.last;
    this.#start();
  }

  restart() {
    this.leave();
    this.#start();
  }

  leave() {
    clearInterval(this.#ticker);
    this.#match?.retire();
    this.#match = null;
  }

  render() {
    const { game } = this.#app;
    const state = this.#match?.state;
    const scene = this.#scene();
    this.#area.render(scene);
    this.#area.board.showAdvice(scene.canAct && state?.kind === 'person' && state.hint ? [state.hint] : []);
    this.#moves.render();
    const isRunning = state?.kind === 'person' || state?.kind === 'engine';
    this.#tools.undo.disabled = !this.#match?.canUndo;
    this.#tools.redo.disabled = !this.#match?.canRedo;
    this.#tools.hint.disabled = state?.kind !== 'person';
    this.#tools.resign.disabled = !this.#match?.person || state?.kind === 'over';
    this.#tools.pause.disabled = !isRunning;
    this.#tools.pause.hidden = !game.clock && (!this.#match || this.#match.person !== undefined);
  }

  #start() {
    const { game } = this.#app;
    if (!game.players) return;
    this.#match = new Match(this.#app, game.players);
    this.#match.proceed();
    let ticks = 0;
    if (game.clock) this.#ticker = window.setInterval(() => this.#tick(++ticks), TICK_MS);
  }

  // Each of these two buttons goes out of use when pressed, and hands the focus to the other.
  #pause() {
    this.#match?.pause();
    this.#answers.resume.focus();
  }

  #resume() {
    this.#match?.resume();
    this.#tools.pause.focus({ preventScroll: true });
  }

  /** @returns {Scene} */
  #scene() {
    const { cursor, last } = this.#app.game;
    const [state, answers] = [this.#match?.state, this.#answers];
    /** @type {(message: string | undefined, ...buttons: HTMLElement[]) => Scene} */
    const waiting = (message, ...buttons) => ({ canAct: false, message, buttons });
    switch (state?.kind) {
      case undefined:
        return waiting(
          undefined,
          ...(cursor.position.duty === 'over' ? [] : [answers.playOn]),
          answers.analyse,
        );
      case 'over':
        return waiting(undefined, answers.rematch, answers.analyse);
      case 'paused':
        return waiting('The game is paused.', answers.resume);
      case 'elsewhere': {
        const canAct = cursor === last && Boolean(this.#match?.awaitsPerson);
        return {
          canAct,
          message: `${describeTurn(last)} Another tab has the game.`,
          buttons: [answers.takeOver],
        };
      }
      case 'failed':
        return waiting(state.cause, answers.resume);
      case 'checking':
        return waiting('Checking…');
      case 'warning': {
        const fall = `your chances fall from ${percent(state.before)} to ${percent(state.after)}`;
        return waiting(`${state.node.action} is a blunder: ${fall}.`, answers.takeBack, answers.playAnyway);
      }
      default:
        if (cursor !== last) return waiting('This is an earlier position.', answers.latest);
        if (state?.kind !== 'person') return waiting(describeTurn(last, true));
        return { canAct: true, message: state.hint && `${describeTurn(last)} Try ${state.hint}.` };
    }
  }

  /** @param {number} count */
  #tick(count) {
    this.#match?.checkFlag();
    for (const strip of this.#area.strips) strip.renderClock();
    if (count % TICKS_PER_SAVE === 0) this.#app.save();
  }

  #confirmResignation() {
    const side = this.#match?.person;
    if (!side) return;
    const run = () => this.#match?.forfeit(side, 'resignation');
    openDialog(`Resign as ${SIDE_NAMES[side]}?`, [], { label: 'Resign', run });
  }
}
