// Where a ring might go, as colours and numbers on the board's empty points.

import { onPoint } from '../board/shapes.js';
import { Engine } from '../client/engine.js';
import { fill, html, setText, svg } from '../dom.js';
import { normalAction } from '../game/notation.js';
import { messageOf } from '../game/wording.js';
import { select } from '../parts/controls.js';
import { askPlacements } from './explorer.js';

/** @import { Board } from '../board/board.js' */
/** @import { GameNode } from '../game/tree.js' */

const NODES = 1_000_000;
const DISC_RADIUS = 38;
// Values that lie closer together than this are not spread over the whole scale of colour.
const NARROWEST_SCALE = 0.1;

export class HeatMap {
  #choice = select(
    [
      ['', 'No heat map'],
      ['games', 'Where Ringside puts rings'],
      ['values', 'The engine’s values'],
    ],
    'games',
    () => this.render(this.#node),
  );
  #caption = html('p', { class: 'summary' });
  element = html('div', { class: 'heat-choice', hidden: true }, this.#choice, this.#caption);
  #layer = svg('g', { class: 'heat', 'aria-hidden': 'true' });
  /** @type {GameNode | null} */
  #node = null;
  #shownChoice = '';
  #work = new AbortController();
  /** @type {Engine | null} */
  #engine = null;
  /** @type {Awaited<ReturnType<typeof askPlacements>> | undefined} */
  #placements;

  /** @param {Board} board */
  constructor(board) {
    this.#choice.ariaLabel = 'Heat map';
    board.under.before(this.#layer);
  }

  /** @param {GameNode | null} cursor Nothing takes the map away. */
  render(cursor) {
    const node = cursor?.position.duty === 'place' ? cursor : null;
    if (node === this.#node && this.#choice.value === this.#shownChoice) return;
    [this.#node, this.#shownChoice] = [node, this.#choice.value];
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.element.hidden = !node;
    fill(this.#layer);
    setText(this.#caption, '');
    if (!node || this.#shownChoice !== 'values') {
      this.#engine?.retire();
      this.#engine = null;
    }
    if (!node || !this.#shownChoice) return;
    const shown =
      this.#shownChoice === 'games' ? this.#showGames(node, signal) : this.#showValues(node, signal);
    shown.catch(
      (error) => signal.aborted || setText(this.#caption, `There is no heat map: ${messageOf(error)}.`),
    );
  }

  /**
   * @param {GameNode} node
   * @param {AbortSignal} signal
   */
  async #showGames(node, signal) {
    const { shares, summary } = (this.#placements ??= await askPlacements());
    signal.throwIfAborted();
    this.#draw(node.position.legal.map((point) => [point, shares[point] ?? 0]));
    setText(this.#caption, `In what percentage of its games Ringside chooses each point. ${summary}`);
  }

  /**
   * @param {GameNode} node
   * @param {AbortSignal} signal
   */
  async #showValues(node, signal) {
    setText(this.#caption, 'Searching…');
    /** @type {Map<string, number>} */
    const values = new Map();
    await (this.#engine ??= new Engine(0)).search({
      node,
      signal,
      options: { Hash: 16, MultiPV: node.position.legal.length },
      limits: () => `nodes ${NODES}`,
      onInfo: ({ actions: [first = ''], expected }) => {
        if (expected !== null && first) values.set(normalAction(first), expected);
      },
    });
    this.#draw([...values]);
    setText(
      this.#caption,
      'The expected result of a ring on each point, in percent. A deeper search can move any of these by several points, so take the best few as equal.',
    );
  }

  /** @param {[point: string, value: number][]} points Values are from 0 to 1. */
  #draw(points) {
    const values = points.map(([, value]) => value);
    const highest = Math.max(...values);
    const scale = Math.max(highest - Math.min(...values), NARROWEST_SCALE);
    const shapes = points.map(([point, value]) => {
      const heat = 1 - (highest - value) / scale;
      const circle = svg('circle', { r: DISC_RADIUS, 'fill-opacity': (0.2 + 0.75 * heat).toFixed(2) });
      return onPoint(point, 'heat-point', circle, svg('text', {}, String(Math.round(100 * value))));
    });
    fill(this.#layer, ...shapes);
  }
}
