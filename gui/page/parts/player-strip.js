// A player's name, scored rings and clock.

import { pieceIcon } from '../board/shapes.js';
import { fill, html, setText } from '../dom.js';
import { formatTime } from '../game/clock.js';
import { SIDE_NAMES, counted } from '../game/wording.js';
import { range } from './controls.js';

/** @import { App } from '../app.js' */
/** @import { Side } from '../game/notation.js' */

const LOW_TIME_MS = 10_000;

export class PlayerStrip {
  #name = html('bdi', { class: 'name' });
  #score = html('span', { class: 'score', role: 'img' });
  #clock = html('span', { class: 'clock', role: 'timer' });
  #colour = html('span', { class: 'colour' });
  element = html('div', { class: 'player' }, this.#colour, this.#name, this.#score, this.#clock);
  #app;
  #side;

  /**
   * @param {Pick<App, 'game' | 'setup'>} app
   * @param {Side} side
   */
  constructor(app, side) {
    this.#app = app;
    this.#side = side;
    this.element.dataset.side = side;
    fill(this.#colour, pieceIcon({ kind: 'marker', side }));
  }

  render() {
    const [{ game, setup }, side] = [this.#app, this.#side];
    const { score, actor, duty } = game.cursor.position;
    this.#name.title = game.names[side] || SIDE_NAMES[side];
    setText(this.#name, this.#name.title);
    this.#score.title = this.#score.ariaLabel = `${counted(score[side], 'ring')} scored`;
    const slots = range(1, setup.winningScore[game.variant]);
    fill(
      this.#score,
      ...slots.map((slot) => (slot <= score[side] ? pieceIcon({ kind: 'ring', side }) : html('i'))),
    );
    const isOver = duty === 'over' || (game.verdict && game.cursor === game.last);
    this.element.classList.toggle('acting', side === actor && !isOver);
    this.element.classList.toggle('top', game.flipped === (side === 'white'));
    this.renderClock();
  }

  renderClock() {
    const { clock } = this.#app.game;
    this.#clock.hidden = !clock;
    if (!clock) return;
    const left = clock.left(this.#side);
    setText(this.#clock, formatTime(left));
    this.#clock.classList.toggle('running', clock.running === this.#side);
    this.#clock.classList.toggle('low', left < LOW_TIME_MS);
  }
}
