// A board as layers of SVG.

import { fill, svg } from '../dom.js';
import { gridLabels, gridLines } from './grid.js';
import { PieceLayer } from './pieces.js';
import { adviceShape, traceShapes } from './shapes.js';

const WHOLE_BOARD = '-550 -550 1100 1100';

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
