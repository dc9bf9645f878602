// The Editor tab: setting up a position, which the server then judges.

import { Board } from '../board/board.js';
import { interactiveBoard } from '../board/gestures.js';
import { pieceIcon } from '../board/shapes.js';
import { RulesFault } from '../client/referee.js';
import { html, keepingFocus, setText } from '../dom.js';
import { readContent } from '../files/import.js';
import { Game } from '../game/game.js';
import { EMPTY_BOARD, SIDES, parsePositionString, perSide, toPositionString } from '../game/notation.js';
import { GameNode } from '../game/tree.js';
import { SIDE_NAMES, describeTurn, messageOf } from '../game/wording.js';
import {
  button,
  buttonRow,
  field,
  icon,
  iconButton,
  numberChoices,
  range,
  select,
} from '../parts/controls.js';
import { VARIANT_CHOICES, openNewGame } from '../play/new-game.js';
import { Brush } from './brush.js';
import { EditorState } from './state.js';

/** @import { App } from '../app.js' */
/** @import { Edit } from '../game/history.js' */
/** @import { Layout, Piece, Side, Variant } from '../game/notation.js' */
/** @import { Position } from '../client/referee.js' */

/** @type {[Side, string][]} */
const SIDE_CHOICES = SIDES.map((side) => [side, SIDE_NAMES[side]]);

// Its shape alone: the referee says what is wrong with one.
const POSITION_STRING = /^[\dwb]*(\/[\dwb]*)+(\s+\S+){0,4}$/i;
const MAX_POSITION_BYTES = 1000;
const TYPING = { name: 'typing', merges: true };

export class EditorView {
  #state = new EditorState();
  /** @type {Position | null} The layout, once it is known to be possible. */
  #position = null;
  #checks = 0;
  #undo = iconButton('undo', 'Undo', () => this.#travel('undo'));
  #redo = iconButton('redo', 'Redo', () => this.#travel('redo'));
  #board = new Board();
  #brush = new Brush(this.#board, (point, piece) => this.#paint(point, piece));
  #verdict = html('p', { role: 'status' });
  #text = html('textarea', { rows: 2, spellcheck: 'false', autocapitalize: 'off' });
  #variant = select(VARIANT_CHOICES, '', (variant) => {
    this.#state.change({ variant: /** @type {Variant} */ (variant) });
    this.#refresh();
  });
  #mover = select(SIDE_CHOICES, '', (side) => this.#change({ nextMover: /** @type {Side} */ (side) }));
  #owed = select([['', 'Nobody'], ...SIDE_CHOICES], '', (side) =>
    this.#change({ ringOwed: /** @type {Side} */ (side) || null }),
  );
  #scores;
  #uses;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#scores = perSide((side) =>
      select(numberChoices(range(0, app.setup.winningScore.standard)), 0, (score) =>
        this.#change({ score: { ...this.#layout.score, [side]: Number(score) } }),
      ),
    );
    this.#uses = [
      button('Analyse', () => this.#analyse(), 'primary'),
      button('Play from here', () => this.#playFrom()),
    ];
    this.#text.addEventListener('input', () => this.#type(this.#text.value, TYPING));
    const scores = SIDES.map((side) => field(`${SIDE_NAMES[side]}’s score`, this.#scores[side]));
    const panel = html(
      'section',
      { class: 'panel form' },
      html(
        'div',
        { class: 'stepper' },
        iconButton('flip', 'Flip', () => app.flip()),
        this.#undo,
        this.#redo,
      ),
      this.#palette(),
      html(
        'div',
        { class: 'pair' },
        field('Next to move', this.#mover),
        field('Owes a ring', this.#owed),
        ...scores,
      ),
      field('Variant', this.#variant),
      field('Position string', this.#text),
      buttonRow(
        button('Clear the board', () => this.#change(parsePositionString(EMPTY_BOARD))),
        button('Copy from the game', () => this.#copyGame()),
      ),
    );
    const prompt = html('div', { class: 'prompt' }, this.#verdict, buttonRow(...this.#uses));
    this.element = html(
      'div',
      { class: 'board-view editor' },
      interactiveBoard(this.#board, this.#brush),
      prompt,
      panel,
    );
    this.keys = { f: () => app.flip(), Undo: () => this.#travel('undo'), Redo: () => this.#travel('redo') };
  }

  get #layout() {
    return parsePositionString(this.#state.sketch.board);
  }

  /** A position of a person's own stays, until it has become a game. */
  enter() {
    if (this.#state.sketch.isOwn) this.#refresh();
    else this.#copyGame();
  }

  /**
   * Takes a position string, or the last position of a record. The game is left alone.
   * @param {Blob} content
   */
  async take(content) {
    const text = (await content.slice(0, MAX_POSITION_BYTES).text()).trim();
    if (POSITION_STRING.test(text)) return this.#type(text);
    const { setup, referee } = this.#app;
    const { games, errors } = await readContent(setup, content, this.#state.sketch.variant);
    if (!games[0]) throw new Error(errors[0]);
    const { variant, start, actions } = games[0];
    this.#show(await referee.position(variant, start, actions), true);
  }

  render() {
    const { sketch, history } = this.#state;
    const { pieces, nextMover, ringOwed, score } = this.#layout;
    if (this.#text.value !== sketch.text) this.#text.value = sketch.text;
    this.#variant.value = sketch.variant;
    this.#undo.disabled = !history.previous;
    this.#redo.disabled = !history.next;
    this.#board.flipped = this.#app.game.flipped;
    this.#board.pieces.show(pieces);
    this.#mover.value = nextMover;
    this.#owed.value = ringOwed ?? '';
    for (const side of SIDES) this.#scores[side].value = String(score[side]);
  }

  #palette() {
    const kinds = /** @type {const} */ (['ring', 'marker']);
    const pieces = kinds.flatMap((kind) => SIDES.map((side) => ({ kind, side })));
    const buttons = [...pieces, null].map((piece, index) => {
      const label = piece ? `${SIDE_NAMES[piece.side]} ${piece.kind}` : 'Erase';
      const element = button(piece ? pieceIcon(piece) : icon('erase'), () => {
        this.#brush.piece = piece;
        for (const each of buttons) each.ariaPressed = String(each === element);
      });
      return Object.assign(element, { title: label, ariaLabel: label, ariaPressed: String(index === 0) });
    });
    return html('div', { class: 'palette', role: 'group', 'aria-label': 'Piece to place' }, ...buttons);
  }

  /**
   * @param {string} point
   * @param {Piece | null} piece
   */
  #paint(point, piece) {
    const pieces = new Map(this.#layout.pieces);
    if ((pieces.get(point) ?? null) === piece) return;
    if (piece) pieces.set(point, piece);
    else pieces.delete(point);
    this.#change({ pieces }, { name: this.#brush.strokeName, merges: true });
  }

  /**
   * @param {Partial<Layout>} changes
   * @param {Edit} [edit]
   */
  #change(changes, edit) {
    const board = toPositionString({ ...this.#layout, ...changes });
    this.#state.change({ board, text: board }, edit);
    this.#refresh();
  }

  /**
   * @param {string} text
   * @param {Edit} [edit]
   */
  #type(text, edit) {
    this.#state.change({ text }, edit);
    this.#refresh();
  }

  /**
   * @param {Position} position
   * @param {boolean} isOwn
   */
  #show({ text, variant }, isOwn) {
    this.#state.change({ board: text, text, variant, isOwn });
    this.#refresh();
  }

  #copyGame() {
    this.#show(this.#app.game.cursor.position, false);
  }

  /** @param {'undo' | 'redo'} direction */
  #travel(direction) {
    this.#state.travel(direction);
    this.#refresh();
  }

  #refresh() {
    keepingFocus(() => this.render());
    void this.#check();
  }

  /** Asks the referee about the text. If it is a position, the board follows it. */
  async #check() {
    const check = ++this.#checks;
    const { text, board, variant, isOwn } = this.#state.sketch;
    for (const use of this.#uses) use.disabled = true;
    const answer = await this.#app.referee.position(variant, text).catch((error) => {
      return (error instanceof RulesFault && error.cure) || messageOf(error);
    });
    if (check !== this.#checks) return;
    this.#position = typeof answer === 'string' ? null : answer;
    this.#verdict.classList.toggle('error', !this.#position);
    if (typeof answer === 'string') return setText(this.#verdict, `Not a position yet: ${answer}.`);
    const isOver = answer.duty === 'over';
    setText(
      this.#verdict,
      isOver ? 'This game is over.' : describeTurn(new GameNode(answer)).replace(/:.*/, '.'),
    );
    for (const use of this.#uses) use.disabled = isOver;
    if (answer.text === board) return;
    this.#state.change({ board: answer.text, isOwn });
    this.render();
  }

  #analyse() {
    if (!this.#position) return;
    this.#app.show('analyse', new Game(this.#position));
    this.#state.change({ isOwn: false });
  }

  #playFrom() {
    if (!this.#position) return;
    const { variant, text: start } = this.#position;
    openNewGame(this.#app, { variant, start, actions: [] }, () => this.#state.change({ isOwn: false }));
  }
}
