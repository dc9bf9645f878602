// Turns the mouse, touch and the keyboard into the same few gestures on a board.

import { fill, html } from '../dom.js';
import { SPACING, distance, placeOf, pointNear, stepFrom } from './geometry.js';
import { HALO_RADIUS, disc } from './shapes.js';

/** @import { Board } from './board.js' */
/** @import { Place } from './geometry.js' */

/** @typedef {Place & {point: string | null, touch: boolean}} Spot */

/**
 * @typedef {object} Listener
 * @property {(spot: Spot | null) => void} hover
 * @property {(spot: Spot) => boolean} canDrag Whether a finger drags from there. From elsewhere it scrolls.
 * @property {(spot: Spot) => void} press
 * @property {(spot: Spot) => void} drag
 * @property {(spot: Spot) => void} release
 * @property {() => void} cancel
 * @property {(point: string) => string} describe What is on a point, for a screen reader.
 */

// A finger that moves further is swiping.
const TAP_SLOP = 0.4 * SPACING;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {Board} board
 * @param {Listener} listener
 */
function followPointer(board, listener) {
  const { element } = board;
  /** @type {{start: Spot, drags: boolean} | null} A finger that drags nothing counts only if it taps. */
  let press = null;
  const spotOf = (/** @type {PointerEvent} */ event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      board.surface.getScreenCTM()?.inverse(),
    );
    return { x, y, point: pointNear({ x, y }), touch: event.pointerType === 'touch' };
  };
  const cancel = () => {
    press = null;
    listener.cancel();
  };
  element.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return cancel();
    // The board takes no focus from a click, so the arrow keys go on stepping through the game.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    element.setPointerCapture(event.pointerId);
    const start = spotOf(event);
    press = { start, drags: event.pointerType === 'mouse' || listener.canDrag(start) };
    if (press.drags) listener.press(start);
  });
  element.addEventListener('touchstart', (event) => press?.drags && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener('pointermove', (event) => {
    if (press?.drags) listener.drag(spotOf(event));
    else if (press && distance(spotOf(event), press.start) > TAP_SLOP) press = null;
    else if (event.pointerType !== 'touch') listener.hover(spotOf(event));
  });
  element.addEventListener('pointerup', (event) => {
    if (press && !press.drags) listener.press(press.start);
    if (press) listener.release(press.drags ? spotOf(event) : press.start);
    press = null;
  });
  element.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') listener.hover(null);
  });
  element.addEventListener('pointercancel', () => (press?.drags ? cancel() : (press = null)));
}

/**
 * @param {HTMLElement} frame
 * @param {Board} board
 * @param {Listener} listener
 */
function followKeyboard(frame, board, listener) {
  const announcer = html('div', { class: 'visually-hidden', 'aria-live': 'polite' });
  frame.append(announcer);
  let point = 'f6';
  const spot = () => ({ ...placeOf(point), point, touch: false });
  const showCursor = () => {
    fill(board.cursor, disc(point, 'keyboard-cursor', HALO_RADIUS + 4));
    listener.hover(spot());
    announcer.textContent = `${point}, ${listener.describe(point)}`;
  };
  frame.addEventListener('focus', showCursor);
  frame.addEventListener('blur', () => fill(board.cursor));
  frame.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    const sense = board.flipped ? -1 : 1;
    if (arrow) {
      point = stepFrom(point, sense * arrow[0], sense * arrow[1]) ?? point;
    } else if (event.key === 'Enter' || event.key === ' ') {
      listener.press(spot());
      listener.release(spot());
    } else if (event.key === 'Escape') {
      listener.cancel();
    } else {
      return;
    }
    event.preventDefault();
    showCursor();
  });
}

/**
 * The board in a frame that takes input.
 * @param {Board} board
 * @param {Listener} listener
 */
export function interactiveBoard(board, listener) {
  const label = 'Board. The arrow keys move between points, and Enter chooses one.';
  const frame = html(
    'div',
    { class: 'board-frame', tabindex: 0, role: 'application', 'aria-label': label },
    board.element,
  );
  followPointer(board, listener);
  followKeyboard(frame, board, listener);
  return frame;
}
