// A board as layers of SVG.

import { fill, svg } from '../dom.js';
import { COLUMNS, POINTS } from '../game/notation.js';
import { coordinatesOf, placeAt, placeOf, pointAt } from './geometry.js';
import { PieceLayer } from './pieces.js';
import { adviceShape, traceShapes } from './shapes.js';

/** @import { Place } from './geometry.js' */

const WHOLE_BOARD = '-550 -550 1100 1100';
const ALONG_COLUMN = /** @type {const} */ ([0, 1]);
const ALONG_ROW = /** @type {const} */ ([1, 0]);
const DIRECTIONS = /** @type {const} */ ([ALONG_COLUMN, ALONG_ROW, [1, 1]]);
// In steps beyond the end of a line.
const LABEL_GAP = 0.68;
const DASHES_LENGTH = 0.46;

/**
 * @param {Place} from
 * @param {Place} to
 */
const segment = (from, to) => `M${from.x} ${from.y}L${to.x} ${to.y}`;

function gridLines() {
  const segments = POINTS.flatMap((point) => {
    const { column, row } = coordinatesOf(point);
    const from = placeOf(point);
    return DIRECTIONS.map(([across, up]) => pointAt(column + across, row + up))
      .filter((neighbour) => POINTS.includes(neighbour))
      .map(placeOf)
      .map((to) => segment(from, to));
  });
  return svg('path', { class: 'grid', d: segments.join('') });
}

/**
 * A label before the first point of a line, with dashes that lead to it.
 * @param {string} text
 * @param {string} first
 * @param {readonly [number, number]} direction
 */
function label(text, first, [across, up]) {
  const { column, row } = coordinatesOf(first);
  const before = (/** @type {number} */ steps) => placeAt(column - steps * across, row - steps * up);
  const dashes = svg('path', { d: segment(before(0), before(DASHES_LENGTH)) });
  return svg('g', {}, dashes, svg('text', before(LABEL_GAP), text));
}

function gridLabels() {
  const letters = COLUMNS.map(([lowest = '']) => label(lowest.charAt(0), lowest, ALONG_COLUMN));
  const rowStarts = POINTS.filter(
    (point, index) => POINTS.findIndex((each) => each.slice(1) === point.slice(1)) === index,
  );
  const numbers = rowStarts.map((point) => label(point.slice(1), point, ALONG_ROW));
  return svg('g', { class: 'labels', 'aria-hidden': 'true' }, ...letters, ...numbers);
}

export class Board {
  pieces = new PieceLayer();
  /** For what a person is choosing: beneath the pieces, and over them. */
  under = svg('g');
  over = svg('g');
  cursor = svg('g');
  #traces = svg('g');
  #advice = svg('g');

  /** @param {string} viewBox The part to show. */
  constructor(viewBox = WHOLE_BOARD) {
    const labels = viewBox === WHOLE_BOARD && gridLabels();
    const layers = [this.#traces, this.under, this.pieces.element, this.#advice, this.over, this.cursor];
    /** Everything that turns when the board is flipped. */
    this.surface = svg('g', { class: 'surface' }, gridLines(), labels, ...layers);
    this.element = svg('svg', { class: 'board', viewBox }, this.surface);
  }

  get flipped() {
    return this.element.classList.contains('flipped');
  }

  set flipped(flipped) {
    this.element.classList.toggle('flipped', flipped);
  }

  /** @param {string[]} actions Of the last turn. */
  showTraces(actions) {
    fill(this.#traces, ...actions.flatMap(traceShapes));
  }

  /** @param {string[]} actions Best first. */
  showAdvice(actions) {
    fill(
      this.#advice,
      ...actions.map((action, rank) => adviceShape(action, rank === 0 ? 'best' : 'other')).reverse(),
    );
  }
}
