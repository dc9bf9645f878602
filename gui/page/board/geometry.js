// Where points are drawn. Columns are upright, f6 is at the origin, and neighbours are SPACING apart.

import { POINTS } from '../game/notation.js';

/** @typedef {{x: number, y: number}} Place */

export const SPACING = 100;
const CENTRE = 5;

/**
 * Both count from zero.
 * @param {string} point
 */
export function coordinatesOf(point) {
  return { column: point.charCodeAt(0) - 'a'.charCodeAt(0), row: Number(point.slice(1)) - 1 };
}

/**
 * The name, whether or not it is on the board.
 * @param {number} column
 * @param {number} row
 */
export const pointAt = (column, row) => `${String.fromCharCode('a'.charCodeAt(0) + column)}${row + 1}`;

/**
 * @param {number} column
 * @param {number} row
 * @returns {Place}
 */
export function placeAt(column, row) {
  const across = column - CENTRE;
  return {
    x: Math.round(across * SPACING * Math.sin(Math.PI / 3)),
    y: (across / 2 - (row - CENTRE)) * SPACING,
  };
}

/** @param {string} point */
export function placeOf(point) {
  const { column, row } = coordinatesOf(point);
  return placeAt(column, row);
}

/**
 * @param {Place} one
 * @param {Place} other
 */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * The item with the least cost.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
export function cheapest(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/**
 * Nothing off the board.
 * @param {Place} place
 */
export function pointNear(place) {
  const point = cheapest(POINTS, (each) => distance(place, placeOf(each)));
  return point && distance(place, placeOf(point)) < 0.6 * SPACING ? point : null;
}

/**
 * The points from one to another on its line, with both ends.
 * @param {string} from
 * @param {string} to
 */
export function pointsAlong(from, to) {
  const [start, end] = [coordinatesOf(from), coordinatesOf(to)];
  const [columns, rows] = [end.column - start.column, end.row - start.row];
  return Array.from({ length: Math.max(Math.abs(columns), Math.abs(rows)) + 1 }, (_, step) =>
    pointAt(start.column + step * Math.sign(columns), start.row + step * Math.sign(rows)),
  );
}

/**
 * The nearest point one step away on the screen, if there is one.
 * @param {string} point
 * @param {number} right -1, 0 or 1
 * @param {number} up -1, 0 or 1
 */
export function stepFrom(point, right, up) {
  const { column, row } = coordinatesOf(point);
  // Sideways there are two neighbours. Taking them in turn keeps the path level.
  const rises = column % 2 === (right > 0 ? 0 : 1);
  const rows = right === 0 ? [up] : rises ? [right, 0] : [0, right];
  return rows.map((step) => pointAt(column + right, row + step)).find((each) => POINTS.includes(each));
}
