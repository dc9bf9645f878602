// Puts pieces on a board and takes them off, by gestures.

import { onPoint, cross, pieceShape } from '../board/shapes.js';
import { fill } from '../dom.js';
import { newId } from '../game/ids.js';

/** @import { Board } from '../board/board.js' */
/** @import { Spot } from '../board/gestures.js' */
/** @import { Piece } from '../game/notation.js' */

export class Brush {
  /** @type {Piece | null} Nothing erases. */
  piece = { kind: 'ring', side: 'white' };
  /** @type {Piece | null} What the present stroke leaves: one that starts on the brush's own piece erases. */
  #stroke = null;
  /** Names the present stroke, which is undone as one edit. */
  strokeName = '';
  #board;
  #paint;

  /**
   * @param {Board} board
   * @param {(point: string, piece: Piece | null) => void} paint
   */
  constructor(board, paint) {
    this.#board = board;
    this.#paint = paint;
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    const point = spot?.point;
    fill(
      this.#board.over,
      point && (this.piece ? onPoint(point, 'ghost', pieceShape(this.piece)) : cross(point)),
    );
  }

  canDrag() {
    return false;
  }

  /** @param {Spot} spot */
  press(spot) {
    const isThere = spot.point && this.describe(spot.point) === `${this.piece?.side} ${this.piece?.kind}`;
    this.#stroke = isThere ? null : this.piece;
    this.strokeName = newId();
    this.cancel();
    if (spot.point) this.#paint(spot.point, this.#stroke);
  }

  /** @param {Spot} spot */
  drag({ point }) {
    if (point && this.#stroke?.kind !== 'ring') this.#paint(point, this.#stroke);
  }

  release() {
    this.#stroke = null;
  }

  cancel() {
    this.hover(null);
  }

  /** @param {string} point */
  describe(point) {
    return this.#board.pieces.describe(point);
  }
}
