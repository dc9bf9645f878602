// The players' clocks. Times are in milliseconds.

import { perSide } from './notation.js';

/** @import { PerSide, Side } from './notation.js' */

/** @typedef {{initial: number, increment: number}} TimeControl As in UGI, each action earns the increment. */

export class Clock {
  /** @type {Side | null} */
  running = null;
  #since = 0;
  #left = { white: 0, black: 0 };

  /**
   * @param {TimeControl} control
   * @param {PerSide<number> | null} times
   */
  constructor(control, times = null) {
    this.control = control;
    this.set(times);
  }

  /** @param {PerSide<number> | null} times Nothing for the initial ones. */
  set(times) {
    this.running = null;
    this.#left = perSide((side) => times?.[side] ?? this.control.initial);
  }

  /** @param {Side} side */
  left(side) {
    const spent = side === this.running ? performance.now() - this.#since : 0;
    return Math.max(0, Math.round(this.#left[side] - spent));
  }

  times() {
    return perSide((side) => this.left(side));
  }

  /** @param {Side | null} side Nobody stops both clocks. */
  run(side) {
    this.#left = this.times();
    this.running = side;
    this.#since = performance.now();
  }

  /** @param {Side} side */
  addIncrement(side) {
    this.#left[side] += this.control.increment;
  }
}

/**
 * "4:07", or "0:08.3" in the last ten seconds.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return seconds < 10 ? `${whole}.${Math.floor((milliseconds % 1000) / 100)}` : whole;
}
