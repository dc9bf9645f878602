// What the opponent would do if it were their move, and which markers each side can flip.

import { adviceShape, onPoint } from '../board/shapes.js';
import { ask } from '../client/requests.js';
import { fill, html, setText, svg } from '../dom.js';
import { SIDES } from '../game/notation.js';
import { SIDE_NAMES, messageOf } from '../game/wording.js';
import { toggle } from '../parts/controls.js';

/** @import { App } from '../app.js' */
/** @import { Board } from '../board/board.js' */
/** @import { Position } from '../client/referee.js' */
/** @import { Side } from '../game/notation.js' */

/** @typedef {{text: string, threat: {actions: string[]} | null}} ThreatAnswer */
/** @typedef {Record<Side | 'nobody', string[]>} FlippableAnswer Points. */

// On either side of a marker, so that both sides' can be seen at once. Nothing round, which would look like a piece.
const BADGES = {
  white: 'M-14 0-42-16v32z',
  black: 'M14 0 42-16v32z',
  nobody: 'M-11-11h22v22h-22z',
};

/** @param {keyof typeof BADGES} who */
const badge = (who) => svg('path', { class: `flip-badge by-${who}`, d: BADGES[who] });

/**
 * A switch that keeps one request's answer for the position on show, in words and on the board.
 * @template Answer
 */
class Overlay {
  caption = html('p', { class: 'summary', 'aria-live': 'polite', hidden: true });
  layer = svg('g', { class: 'overlay', 'aria-hidden': 'true' });
  /** @type {{position: Position, control: AbortController} | null} */
  #work = null;
  #isOn = false;
  #app;
  #request;
  #draw;

  /**
   * @param {App} app
   * @param {{label: string, title: string, request: string}} terms
   * @param {(answer: Answer) => {words: (string | Element)[], shapes: (SVGElement | null)[]}} draw
   */
  constructor(app, { label, title, request }, draw) {
    this.#app = app;
    this.#request = request;
    this.#draw = draw;
    this.power = toggle(label, false, (isOn) => {
      this.#isOn = isOn;
      this.render();
    });
    this.power.title = title;
  }

  render() {
    const { position } = this.#app.game.cursor;
    if (this.#isOn && this.#work?.position === position) return;
    this.stop();
    this.caption.hidden = !this.#isOn;
    if (!this.#isOn) return;
    const control = new AbortController();
    this.#work = { position, control };
    this.caption.ariaBusy = 'true';
    this.#show(position, control.signal).catch((error) => {
      if (control.signal.aborted) return;
      setText(this.caption, `That cannot be shown: ${messageOf(error)}.`);
      this.caption.ariaBusy = 'false';
    });
  }

  stop() {
    this.#work?.control.abort();
    this.#work = null;
    fill(this.layer);
  }

  /**
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async #show({ variant, text }, signal) {
    /** @type {Answer} */
    const answer = await ask(this.#request, JSON.stringify({ variant, start: text }), { signal });
    signal.throwIfAborted();
    const { words, shapes } = this.#draw(answer);
    fill(this.caption, ...words);
    fill(this.layer, ...shapes);
    this.caption.ariaBusy = 'false';
  }
}

/** @param {ThreatAnswer} answer */
const drawThreat = ({ text, threat }) => ({
  words: [text],
  shapes: (threat?.actions ?? []).map((action) => adviceShape(action, 'threat')),
});

/** @param {FlippableAnswer} markers */
function drawFlippable(markers) {
  const kinds = /** @type {const} */ ([...SIDES, 'nobody']);
  return {
    words: kinds.map((who) => {
      const key = svg('svg', { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' }, badge(who));
      const text = `${who === 'nobody' ? 'Nobody' : SIDE_NAMES[who]} can flip ${markers[who].length}`;
      return html('span', { class: 'flip-key', title: markers[who].join(' ') }, key, text);
    }),
    shapes: kinds.flatMap((who) => markers[who].map((point) => onPoint(point, `flips-${who}`, badge(who)))),
  };
}

export class ThreatPanel {
  #overlays;

  /**
   * @param {App} app
   * @param {Board} board
   */
  constructor(app, board) {
    const threat = new Overlay(
      app,
      { label: 'Threat', title: 'What the opponent would do if it were their move (T)', request: 'threat' },
      drawThreat,
    );
    const flips = new Overlay(
      app,
      { label: 'Flips', title: 'Which markers each side can flip (M)', request: 'flippable' },
      drawFlippable,
    );
    this.#overlays = [threat, flips];
    this.keys = { t: () => threat.power.click(), m: () => flips.power.click() };
    board.over.before(flips.layer, threat.layer);
    const heading = html('div', { class: 'heading' }, threat.power, flips.power);
    this.element = html('div', { class: 'threats' }, heading, threat.caption, flips.caption);
  }

  render() {
    for (const overlay of this.#overlays) overlay.render();
  }

  stop() {
    for (const overlay of this.#overlays) overlay.stop();
  }
}
