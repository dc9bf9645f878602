// The Editor tab: setting up a position, which the server then judges.

import { Board } from '../board/board.js';
import { interactiveBoard } from '../board/gestures.js';
import { pieceIcon } from '../board/shapes.js';
import { html, setText } from '../dom.js';
import { Game } from '../game/game.js';
import { EMPTY_BOARD, SIDES, parsePositionString, perSide, toPositionString } from '../game/notation.js';
import { GameNode } from '../game/tree.js';
import { SIDE_NAMES, describeTurn, messageOf } from '../game/wording.js';
import { button, buttonRow, field, icon, numberChoices, range, select } from '../parts/controls.js';
import { VARIANT_CHOICES, openNewGame } from '../play/new-game.js';
import { Brush } from './brush.js';

/** @import { App } from '../app.js' */
/** @import { Layout, Piece, Side, Variant } from '../game/notation.js' */
/** @import { Position } from '../server/referee.js' */

/** @type {[Side, string][]} */
const SIDE_CHOICES = SIDES.map((side) => [side, SIDE_NAMES[side]]);

export class EditorView {
  #layout = parsePositionString(EMPTY_BOARD);
  /** @type {Position | null} The layout, once it is known to be possible. */
  #position = null;
  #checks = 0;
  #board = new Board();
  #brush = new Brush(this.#board, (point, piece) => this.#paint(point, piece));
  #verdict = html('p', { role: 'status' });
  #text = html('textarea', { rows: 3, spellcheck: 'false', autocapitalize: 'off' });
  #variant = select(VARIANT_CHOICES, '', () => this.#change({}));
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
    this.#text.addEventListener('input', () =>
      this.#check(this.#text.value.trim().replace(/\s+/g, ' '), true),
    );
    const scores = SIDES.map((side) => field(`${SIDE_NAMES[side]}’s score`, this.#scores[side]));
    const panel = html(
      'section',
      { class: 'panel form' },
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
        button('Flip', () => app.flip()),
      ),
    );
    const prompt = html('div', { class: 'prompt' }, this.#verdict, buttonRow(...this.#uses));
    this.element = html(
      'div',
      { class: 'table editor' },
      interactiveBoard(this.#board, this.#brush),
      prompt,
      panel,
    );
    this.keys = { f: () => app.flip() };
  }

  enter() {
    const { cursor, variant } = this.#app.game;
    this.#variant.value = variant;
    this.#change(parsePositionString(cursor.position.text));
  }

  render() {
    const { pieces, nextMover, ringOwed, score } = this.#layout;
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
    this.#change({ pieces });
  }

  /** @param {Partial<Layout>} changes */
  #change(changes) {
    this.#layout = { ...this.#layout, ...changes };
    this.#text.value = toPositionString(this.#layout);
    this.render();
    void this.#check(this.#text.value, false);
  }

  /**
   * @param {string} text
   * @param {boolean} isTyped If so, the board follows the text.
   */
  async #check(text, isTyped) {
    const check = ++this.#checks;
    for (const use of this.#uses) use.disabled = true;
    const answer = await this.#app.referee
      .position(/** @type {Variant} */ (this.#variant.value), text)
      .catch(messageOf);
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
    if (!isTyped) return;
    this.#layout = parsePositionString(answer.text);
    this.render();
  }

  #analyse() {
    if (this.#position) this.#app.show('analyse', new Game(this.#position));
  }

  #playFrom() {
    if (this.#position)
      openNewGame(this.#app, { variant: this.#position.variant, start: this.#position.text, actions: [] });
  }
}
