// The rings and markers. Given a new arrangement, it animates whatever differs from the old one.

import { svg } from '../dom.js';
import { SIDES, pointsWith } from '../game/notation.js';
import { SPACING, distance, placeOf } from './geometry.js';
import { pieceShape } from './shapes.js';

/** @import { Piece, Pieces } from '../game/notation.js' */
/** @import { Place } from './geometry.js' */

// Markers flip one after another, behind the ring.
const FLIP_DELAY_PER_STEP_MS = 45;

/**
 * @param {SVGElement} element
 * @param {Place} place
 */
function moveTo(element, { x, y }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

export class PieceLayer {
  #markers = svg('g');
  #rings = svg('g');
  element = svg('g', { class: 'pieces' }, this.#markers, this.#rings);
  /** @type {Pieces} */
  #shown = new Map();
  /** @type {Map<string, SVGElement>} */
  #elements = new Map();

  /** @param {Pieces} pieces */
  show(pieces) {
    if (pieces === this.#shown) return;
    const before = new Map(this.#shown);
    const origin = this.#slideRing(before, pieces);
    for (const point of new Set([...before.keys(), ...pieces.keys()])) {
      const [was, is] = [before.get(point), pieces.get(point)];
      if (was?.kind === is?.kind && was?.side === is?.side) continue;
      const flips = was?.kind === 'marker' && is?.kind === 'marker';
      this.#remove(point, !is);
      if (is) this.#add(point, is, flips ? (origin ?? point) : null);
    }
    this.#shown = pieces;
  }

  /** @param {string} point */
  describe(point) {
    return this.#elements.get(point)?.dataset.piece ?? 'empty';
  }

  /**
   * Holds a ring away from its point.
   * @param {string} point
   * @param {Place} place
   */
  drag(point, place) {
    const element = this.#elements.get(point);
    if (!element) return;
    if (element !== this.#rings.lastChild) this.#rings.append(element);
    element.classList.add('dragged');
    moveTo(element, place);
  }

  /** Lets go of a dragged ring. */
  drop() {
    for (const [point, element] of this.#elements) {
      element.classList.remove('dragged');
      moveTo(element, placeOf(point));
    }
  }

  /**
   * If a side has one ring in a new place, slides it there and updates `before` to match.
   * @param {Pieces} before
   * @param {Pieces} after
   * @returns {string | null} Where it came from.
   */
  #slideRing(before, after) {
    for (const side of SIDES) {
      const [was, is] = [pointsWith(before, 'ring', side), pointsWith(after, 'ring', side)];
      const [from, ...moreLeft] = was.filter((point) => !is.includes(point));
      const [to, ...moreArrived] = is.filter((point) => !was.includes(point));
      const element = from && this.#elements.get(from);
      if (!element || !to || moreLeft.length + moreArrived.length > 0) continue;
      this.#remove(to, true);
      this.#elements.delete(from);
      before.delete(from);
      before.set(to, { kind: 'ring', side });
      element.classList.remove('dragged');
      this.#put(element, to);
      return from;
    }
    return null;
  }

  /**
   * @param {string} point
   * @param {Piece} piece
   * @param {string | null} flippedFrom Where the ring that flips this marker set out.
   */
  #add(point, piece, flippedFrom) {
    const element = svg('g', { class: `piece ${flippedFrom ? 'flipping' : 'arriving'}` }, pieceShape(piece));
    element.dataset.piece = `${piece.side} ${piece.kind}`;
    if (flippedFrom) {
      const steps = distance(placeOf(flippedFrom), placeOf(point)) / SPACING;
      element.style.setProperty('--delay', `${Math.round(steps * FLIP_DELAY_PER_STEP_MS)}ms`);
    }
    // Otherwise the animation would play again whenever the element is put back into the page.
    element.addEventListener('animationend', () => element.classList.remove('flipping', 'arriving'));
    this.#put(element, point);
    (piece.kind === 'ring' ? this.#rings : this.#markers).append(element);
  }

  /**
   * @param {SVGElement} element
   * @param {string} point
   */
  #put(element, point) {
    element.dataset.point = point;
    moveTo(element, placeOf(point));
    this.#elements.set(point, element);
  }

  /**
   * @param {string} point
   * @param {boolean} fade
   */
  #remove(point, fade) {
    const element = this.#elements.get(point);
    if (!element) return;
    this.#elements.delete(point);
    delete element.dataset.piece;
    element.setAttribute('class', 'piece leaving');
    const animations = fade ? element.getAnimations({ subtree: true }) : [];
    if (animations.length === 0) element.remove();
    else void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => element.remove());
  }
}
