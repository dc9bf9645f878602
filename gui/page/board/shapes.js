// The things that are drawn on a board. Their colours are in styles/board.css.

import { svg } from '../dom.js';
import { parseAction } from '../game/notation.js';
import { distance, placeOf } from './geometry.js';

/** @import { Piece } from '../game/notation.js' */

const RING_RADIUS = 35;
const MARKER_RADIUS = 25;
export const HALO_RADIUS = 48;

/**
 * A piece around the origin.
 * @param {Piece} piece
 */
export function pieceShape({ kind, side }) {
  const parts = kind === 'ring' ? ['shadow', 'edge', 'face'] : ['shadow', 'face'];
  const r = kind === 'ring' ? RING_RADIUS : MARKER_RADIUS;
  return svg('g', { class: `${kind} ${side}` }, ...parts.map((part) => svg('circle', { class: part, r })));
}

/**
 * A piece as a picture of its own.
 * @param {Piece} piece
 */
export function pieceIcon(piece) {
  return svg(
    'svg',
    { class: 'piece-icon', viewBox: '-50 -50 100 100', 'aria-hidden': 'true' },
    pieceShape(piece),
  );
}

/**
 * @param {string} point
 * @param {string} style
 * @param {SVGElement[]} shapes
 */
export function onPoint(point, style, ...shapes) {
  const { x, y } = placeOf(point);
  return svg('g', { class: style, transform: `translate(${x} ${y})`, 'data-point': point }, ...shapes);
}

/**
 * @param {string} point
 * @param {string} style
 * @param {number} r
 */
export const disc = (point, style, r) => onPoint(point, style, svg('circle', { r }));

/** @param {string} point */
export const cross = (point) => onPoint(point, 'cross', svg('path', { d: 'M-11-11 11 11M-11 11 11-11' }));

/**
 * Draws along the line between two points, with the first at the origin and the second on the x axis.
 * @param {string} from
 * @param {string} to
 * @param {string} style
 * @param {(length: number) => SVGElement} draw
 */
function between(from, to, style, draw) {
  const [start, end] = [placeOf(from), placeOf(to)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const transform = `translate(${start.x} ${start.y}) rotate(${degrees})`;
  return svg('g', { class: style, transform }, draw(distance(start, end)));
}

/**
 * A rounded band around two points and all between them.
 * @param {string} from
 * @param {string} to
 * @param {string} style
 * @param {number} radius
 */
export function capsule(from, to, style, radius) {
  return between(from, to, style, (length) =>
    svg('rect', { x: -radius, y: -radius, width: length + 2 * radius, height: 2 * radius, rx: radius }),
  );
}

/**
 * An action as advice: an arrow for a move, and an outline of what is placed or removed.
 * @param {string} action
 * @param {string} style
 */
export function adviceShape(action, style) {
  const { kind, from, to } = parseAction(action);
  if (kind === 'pass') return null;
  if (kind !== 'move')
    return capsule(from, to, `advice outline ${style}`, kind === 'place' ? RING_RADIUS : HALO_RADIUS);
  return between(from, to, `advice arrow ${style}`, (length) =>
    svg('path', { d: `M22-8H${length - 38}v-16L${length} 0l-38 24v-16H22a8 8 0 0 1 0-16z` }),
  );
}

/**
 * What an action leaves to be seen of itself.
 * @param {string} action
 */
export function traceShapes(action) {
  const { kind, from, to } = parseAction(action);
  if (kind === 'pass') return [];
  if (kind === 'row' || kind === 'ring')
    return [capsule(from, to, 'trace removed', kind === 'row' ? 30 : 38)];
  const ends = [...new Set([from, to])].map((point) =>
    disc(point, 'end', point === to ? HALO_RADIUS + 3 : 38),
  );
  return [
    svg('g', { class: 'trace last-move', 'data-action': action }, capsule(from, to, 'path', 9), ...ends),
  ];
}
