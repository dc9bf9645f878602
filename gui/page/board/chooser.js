// Lets a person choose one of a position's legal actions by gestures on the board.

import { fill } from '../dom.js';
import { parseAction } from '../game/notation.js';
import { drawChoice } from './choices.js';
import { SPACING, cheapest, distance, placeOf, pointsAlong } from './geometry.js';

/** @import { Position, Referee } from '../client/referee.js' */
/** @import { Board } from './board.js' */
/** @import { Spot } from './gestures.js' */

// A press that moves less than this is a click.
const DRAG_THRESHOLD = 0.25 * SPACING;

export class Chooser {
  /** @type {Position | null} Nothing while it is not a person's turn. */
  #position = null;
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #target = null;
  /** @type {string[]} */
  #flips = [];
  /** @type {{start: Spot, wasSelected: boolean, moved: boolean} | null} */
  #grip = null;
  #board;
  #referee;
  #listener;

  /**
   * @param {Board} board
   * @param {Referee} referee
   * @param {{play: (action: string) => Promise<void>, askAgain: (asking: boolean) => void}} listener
   *     `askAgain` tells whether a second tap is awaited.
   */
  constructor(board, referee, listener) {
    this.#board = board;
    this.#referee = referee;
    this.#listener = listener;
  }

  /** @param {Position | null} position */
  offer(position) {
    if (position === this.#position) return;
    this.#position = position;
    this.cancel();
  }

  cancel() {
    this.#selected = this.#grip = null;
    this.#board.pieces.drop();
    this.aim(null);
    this.#draw();
  }

  /**
   * Shows what an action would do.
   * @param {string | null} action
   */
  aim(action) {
    if (action === this.#target) return;
    this.#target = action;
    this.#flips = [];
    this.#listener.askAgain(false);
    this.#draw();
    if (action && this.#position?.duty === 'move') void this.#previewFlips(this.#position, action);
  }

  /** @param {Spot | null} spot */
  hover(spot) {
    this.aim(spot && this.#actionAt(spot));
    this.#board.element.classList.toggle('pointing', Boolean(this.#target ?? (spot && this.canDrag(spot))));
  }

  /** @param {Spot} spot */
  press(spot) {
    if (!this.canDrag(spot)) return;
    this.#grip = { start: spot, wasSelected: spot.point === this.#selected, moved: false };
    this.#selected = spot.point;
    this.aim(null);
    this.#draw();
  }

  /** @param {Spot} spot */
  drag(spot) {
    if (!this.#grip || !this.#selected) return;
    this.#grip.moved ||= distance(spot, this.#grip.start) > DRAG_THRESHOLD;
    if (!this.#grip.moved) return;
    this.#board.pieces.drag(this.#selected, spot);
    this.aim(this.#actionAt(spot));
  }

  /** @param {Spot} spot */
  release(spot) {
    const [grip, action] = [this.#grip, this.#actionAt(spot)];
    this.#grip = null;
    if (!action) {
      if (!grip || (grip.wasSelected && !grip.moved)) this.cancel();
      else this.#board.pieces.drop();
    } else if (spot.touch && action !== this.#target && this.#deservesPreview(action)) {
      // A finger cannot hover, so its first tap previews.
      this.aim(action);
      this.#listener.askAgain(true);
    } else {
      void this.#listener.play(action).finally(() => this.#board.pieces.drop());
    }
  }

  /** @param {string} point */
  describe(point) {
    return this.#board.pieces.describe(point);
  }

  /**
   * @param {Position} position
   * @param {string} action
   */
  async #previewFlips(position, action) {
    const flips = await this.#referee.flips(position, action);
    if (action !== this.#target) return;
    this.#flips = flips;
    this.#draw();
  }

  /** @param {Spot} spot */
  canDrag({ point }) {
    return (
      this.#position?.duty === 'move' &&
      this.#position.legal.some((action) => parseAction(action).from === point)
    );
  }

  /** @param {string} action */
  #deservesPreview(action) {
    const { kind, from, to } = parseAction(action);
    if (kind === 'row') return this.#position?.legal.length !== 1;
    return (
      kind === 'move' &&
      pointsAlong(from, to)
        .slice(1)
        .some((point) => this.#position?.pieces.has(point))
    );
  }

  /** @param {Spot} spot */
  #actionAt(spot) {
    const { point } = spot;
    if (!this.#position || !point) return null;
    const { duty, legal } = this.#position;
    if (duty === 'row') return rowAt(legal, point, spot);
    const action = duty === 'move' ? `${this.#selected}-${point}` : duty === 'ring' ? `x${point}` : point;
    return legal.includes(action) ? action : null;
  }

  #draw() {
    const position = this.#position;
    const choice = position && {
      position,
      selected: this.#selected,
      target: this.#target,
      flips: this.#flips,
    };
    const { under = [], over = [] } = choice ? drawChoice(choice) : {};
    fill(this.#board.under, ...under);
    fill(this.#board.over, ...over);
  }
}

/**
 * Of the rows through a point, the one whose middle is nearest.
 * @param {string[]} rows
 * @param {string} point
 * @param {Spot} spot
 */
function rowAt(rows, point, spot) {
  const through = rows
    .map((action) => ({ action, ...parseAction(action) }))
    .map(({ action, from, to }) => ({ action, points: pointsAlong(from, to) }))
    .filter(({ points }) => points.includes(point));
  return cheapest(through, ({ points }) => distance(spot, placeOf(points[2] ?? point)))?.action ?? null;
}
