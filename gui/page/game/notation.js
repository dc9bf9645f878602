// Points, actions and position strings as text. Nothing here knows what is legal.

/** @typedef {'white' | 'black'} Side */
/** @typedef {'standard' | 'blitz'} Variant */
/** @typedef {'p1win' | 'p2win' | 'draw' | 'none'} Result */
/** @typedef {'place' | 'move' | 'row' | 'ring' | 'pass'} ActionKind */
/** @typedef {{kind: 'ring' | 'marker', side: Side}} Piece */
/** @typedef {Map<string, Piece>} Pieces */
/** @typedef {{pieces: Pieces, nextMover: Side, score: PerSide<number>, ringOwed: Side | null}} Layout */
/**
 * @template T
 * @typedef {Record<Side, T>} PerSide
 */

/** @type {readonly Side[]} */
export const SIDES = ['white', 'black'];
export const EMPTY_BOARD = '4/7/8/9/10/9/10/9/8/7/4 w 0 0 -';

const ROWS = {
  a: [2, 5],
  b: [1, 7],
  c: [1, 8],
  d: [1, 9],
  e: [1, 10],
  f: [2, 10],
  g: [2, 11],
  h: [3, 11],
  i: [4, 11],
  j: [5, 11],
  k: [7, 10],
};

/** The points of each column, from its lowest row up. */
export const COLUMNS = Object.entries(ROWS).map(([letter, [lowest = 0, highest = 0]]) =>
  Array.from({ length: highest - lowest + 1 }, (_, height) => `${letter}${lowest + height}`),
);
export const POINTS = COLUMNS.flat();

/**
 * @param {Side} side
 * @returns {Side}
 */
export const opponent = (side) => (side === 'white' ? 'black' : 'white');

/**
 * @template T
 * @param {(side: Side) => T} make
 * @returns {PerSide<T>}
 */
export const perSide = (make) => ({ white: make('white'), black: make('black') });

/**
 * `from` and `to` are the same for an action on one point.
 * @param {string} token
 * @returns {{kind: ActionKind, from: string, to: string}}
 */
export function parseAction(token) {
  if (token === 'pass') return { kind: 'pass', from: '', to: '' };
  const removes = token.startsWith('x');
  const [from = '', to] = token.slice(removes ? 1 : 0).split('-');
  if (to === undefined) return { kind: removes ? 'ring' : 'place', from, to: from };
  return { kind: removes ? 'row' : 'move', from, to };
}

/**
 * An action as Ringside writes it: in lower case, with a row's lower end first.
 * @param {string} token
 */
export function normalAction(token) {
  const action = token.trim().toLowerCase();
  const { kind, from, to } = parseAction(action);
  return kind === 'row' && POINTS.indexOf(from) > POINTS.indexOf(to) ? `x${to}-${from}` : action;
}

/**
 * The actions of a turn as a person types it, or as the page prints it: "e5–f5; xe1-e5xa2". What is no action
 * stays in one piece, for the referee to refuse.
 * @param {string} text
 */
export const typedActions = (text) =>
  text
    .replace(/\s*\p{Dash}\s*/gu, '-')
    .replace(/x\s+/gi, 'x')
    .split(/[\s;]+|(?<=\d)(?=x)/i)
    .filter(Boolean)
    .map(normalAction);

/**
 * @param {string} letter
 * @returns {Side}
 */
const sideOf = (letter) => (letter.toLowerCase() === 'w' ? 'white' : 'black');

/**
 * @param {string} text A position string that Ringside wrote.
 * @returns {Layout}
 */
export function parsePositionString(text) {
  const [board = '', mover = 'w', white, black, owed = '-'] = text.split(' ');
  /** @type {Pieces} */
  const pieces = new Map();
  let index = 0;
  for (const [item] of board.matchAll(/\d+|[wb]/gi)) {
    const gap = Number(item);
    if (!gap)
      pieces.set(POINTS[index] ?? '', { kind: /[WB]/.test(item) ? 'ring' : 'marker', side: sideOf(item) });
    index += gap || 1;
  }
  const score = { white: Number(white), black: Number(black) };
  return { pieces, nextMover: sideOf(mover), score, ringOwed: owed === '-' ? null : sideOf(owed) };
}

/** @param {Layout} layout */
export function toPositionString({ pieces, nextMover, score, ringOwed }) {
  const letterAt = (/** @type {string} */ point) => {
    const piece = pieces.get(point);
    if (!piece) return '.';
    return piece.kind === 'ring' ? piece.side.charAt(0).toUpperCase() : piece.side.charAt(0);
  };
  const board = COLUMNS.map((column) => column.map(letterAt).join('')).join('/');
  const counted = board.replace(/\.+/g, (gap) => String(gap.length));
  return `${counted} ${nextMover[0]} ${score.white} ${score.black} ${ringOwed?.[0] ?? '-'}`;
}

/**
 * @param {Pieces} pieces
 * @param {Piece['kind']} kind
 * @param {Side} [side]
 */
export function pointsWith(pieces, kind, side) {
  return [...pieces]
    .filter(([, piece]) => piece.kind === kind && piece.side === (side ?? piece.side))
    .map(([point]) => point);
}

/** @param {string[]} actions */
export const lineKey = (actions) => actions.join(' ');

/**
 * A line as a tree's nodes, each with the number of its parent.
 * @param {string[]} actions
 */
export const lineAsNodes = (actions) => actions.map((action, parent) => ({ parent, action }));

/**
 * How many actions of a line are still those of an opening.
 * @param {string[]} opening
 * @param {string[]} actions
 */
export function lengthOfOpening(opening, actions) {
  const departure = opening.findIndex((action, index) => action !== actions[index]);
  return departure < 0 ? opening.length : departure;
}
