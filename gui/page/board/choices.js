// Draws what a person may do, and what the action that they point at would do.

import { svg } from '../dom.js';
import { opponent, parseAction } from '../game/notation.js';
import { pointsAlong } from './geometry.js';
import { HALO_RADIUS, capsule, cross, disc, onPoint, pieceShape } from './shapes.js';

/** @import { Position } from '../client/referee.js' */

/**
 * @typedef {object} Choice
 * @property {Position} position
 * @property {string | null} selected The point of the ring to move.
 * @property {string | null} target The action pointed at.
 * @property {string[]} flips What the target would flip.
 */
/** @typedef {{under: SVGElement[], over: SVGElement[]}} Drawing */

const ROW_COLOURS = 5;

/**
 * Ties a row on the board to its button.
 * @param {number} index
 */
export const rowStyle = (index) => `row-${index % ROW_COLOURS}`;

/** @param {Choice} choice */
function ghostRing({ position, target }) {
  return target
    ? [onPoint(parseAction(target).to, 'ghost', pieceShape({ kind: 'ring', side: position.actor }))]
    : [];
}

/**
 * @param {Choice} choice
 * @returns {Drawing}
 */
function drawMoves(choice) {
  const { position, selected, flips } = choice;
  if (!selected) return { under: [], over: [] };
  const destinations = position.legal.map(parseAction).filter(({ from }) => from === selected);
  const turned = flips.map((point) => {
    const side = opponent(position.pieces.get(point)?.side ?? 'white');
    return onPoint(
      point,
      `will-flip ${side}`,
      svg('circle', { class: 'rim', r: 30 }),
      svg('circle', { class: 'core', r: 15 }),
    );
  });
  const leftBehind = onPoint(selected, 'ghost', pieceShape({ kind: 'marker', side: position.actor }));
  return {
    under: [
      disc(selected, 'selected', HALO_RADIUS + 3),
      leftBehind,
      ...destinations.map(({ to }) => disc(to, 'legal', 14)),
    ],
    over: [...turned, ...ghostRing(choice)],
  };
}

/**
 * @param {Choice} choice
 * @returns {Drawing}
 */
function drawRows({ position: { legal }, target }) {
  const chosen = legal.length === 1 ? legal[0] : target;
  const outlines = legal.map((action, index) => {
    const { from, to } = parseAction(action);
    const emphasis = action === chosen ? 'chosen' : chosen ? 'faint' : '';
    // Each has its own width, so that rows on one line do not hide each other.
    return capsule(from, to, `row-choice ${rowStyle(index)} ${emphasis}`, 35 + 7 * (index % ROW_COLOURS));
  });
  const row = chosen && parseAction(chosen);
  return { under: outlines, over: row ? pointsAlong(row.from, row.to).map(cross) : [] };
}

/**
 * @param {Choice} choice
 * @returns {Drawing}
 */
export function drawChoice(choice) {
  const { position, target } = choice;
  switch (position.duty) {
    case 'place':
      return { under: [], over: ghostRing(choice) };
    case 'move':
      return drawMoves(choice);
    case 'row':
      return drawRows(choice);
    case 'ring':
      return {
        under: position.legal.map((action) => disc(parseAction(action).to, 'removable', HALO_RADIUS + 5)),
        over: target ? [cross(parseAction(target).to)] : [],
      };
    default:
      return { under: [], over: [] };
  }
}
