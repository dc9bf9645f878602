// The exercises of the Rules tab. The person is White. Ringside says what is legal and what comes of it, and an
// exercise says only what is wanted.

import { toPositionString } from '../game/notation.js';

/** @import { ActionKind, Layout, Piece } from '../game/notation.js' */
/** @import { Position } from '../client/referee.js' */

/**
 * @typedef {object} Exercise
 * @property {string} name Under which it is remembered as solved.
 * @property {string} title
 * @property {string} start A position string.
 * @property {Partial<Record<ActionKind | 'over', string>>} tasks What to do, by the position's duty.
 * @property {string} [target] A point to mark.
 * @property {string} hint A first action that leads to a solution.
 * @property {(position: Position) => boolean} isSolved
 * @property {string} success
 * @property {string} [failure] For a turn that ends with the exercise unsolved.
 */

/**
 * @param {string} pieces Like "We5 be6", with the letters of a position string.
 * @param {Partial<Layout>} rest
 */
function positionWith(pieces, rest = {}) {
  const placed = pieces.split(' ').map((item) => {
    /** @type {Piece} */
    const piece = {
      kind: /^[WB]/.test(item) ? 'ring' : 'marker',
      side: /^w/i.test(item) ? 'white' : 'black',
    };
    return /** @type {const} */ ([item.slice(1), piece]);
  });
  const score = { white: 0, black: 0 };
  return toPositionString({ pieces: new Map(placed), nextMover: 'white', score, ringOwed: null, ...rest });
}

/**
 * @param {Position} position
 * @param {string} point
 */
const isWhite = (position, point) => position.pieces.get(point)?.side === 'white';

/** @type {[Exercise, ...Exercise[]]} */
export const EXERCISES = [
  {
    name: 'place',
    title: 'Place',
    start: positionWith('Wd4 Wf5 Wh7 We7 Be5 Bg8 Bf7 Bg5'),
    tasks: {
      place: 'You are White, and have placed four of your five rings. Put the last on any empty point.',
    },
    hint: 'f6',
    isSolved: (position) => position.actor === 'black',
    success: 'Once Black has five rings too, the rings start to move.',
  },
  {
    name: 'move',
    title: 'Move',
    start: positionWith('Wd4 Wb2 Wc6 Wh4 Wj8 Bh8 Be9 Be2 Bi6 Bb5'),
    tasks: {
      move: 'A ring travels along a line, and never across another ring. Take one to the marked point.',
    },
    target: 'g7',
    hint: 'd4-g7',
    isSolved: (position) => isWhite(position, 'g7'),
    success: 'The ring left a marker of your colour where it stood.',
    failure: 'That is a legal move, but not to the marked point.',
  },
  {
    name: 'flip',
    title: 'Flip',
    start: positionWith('Wc3 Wb6 We9 Wh4 Wj8 Be2 Bi6 Bc7 Bg10 Bj10 be5 bf6 wg7'),
    tasks: { move: 'Markers that a ring jumps change colour. Flip both black markers in one move.' },
    hint: 'c3-h8',
    isSolved: (position) => isWhite(position, 'e5') && isWhite(position, 'f6'),
    success: 'Your own marker flipped too, and the ring had to stop just beyond the run.',
    failure: 'Not both of them. Look for the ring that is in line with the two.',
  },
  {
    name: 'row',
    title: 'Make a row',
    start: positionWith('Wc6 Wb2 Wh4 Wj8 Wg10 Bc4 Bg8 Bi6 Bf2 Bi10 we4 we5 be6 we7 we8'),
    tasks: {
      move: 'Five of your markers in an unbroken line are a row. Make one.',
      row: 'That is a row. Pick it, to take it off the board.',
    },
    hint: 'c6-f6',
    isSolved: (position) => position.ringOwed === 'white',
    success: 'The five markers can be used again, and you have earned a ring.',
    failure: 'There is no row yet. The black marker is in the way: jump it from the side.',
  },
  {
    name: 'ring',
    title: 'Choose a ring',
    start: positionWith('Wc6 We8 Wg4 Wh6 Wb2 Bd7 Bf3 Bi7 Bg9 Bj6 wd4 we5 wf6 wg7 wh8 wi9', {
      nextMover: 'black',
    }),
    tasks: {
      row: 'You have made six in a line. Choose which five to remove, by picking an end.',
      ring: 'Now pick any one of your rings. It leaves the board, and scores.',
    },
    hint: 'xd4-h8',
    isSolved: (position) => position.score.white === 1,
    success: 'One ring scored, and one fewer to play with.',
  },
  {
    name: 'win',
    title: 'Win',
    start: positionWith('Wh5 Wg10 Wb2 Bc6 Bi6 Be2 wd5 we5 wf5 wg5 be8 bf8 wg8 bh8 bi8', {
      score: { white: 2, black: 2 },
    }),
    tasks: {
      move: 'You and Black have scored two rings each, and the third wins. Win now, and do not make Black’s row.',
      row: 'Take your row.',
      ring: 'And now your third ring.',
    },
    hint: 'h5-h7',
    isSolved: (position) => position.result === 'p1win',
    success: 'You win, by three rings to two.',
    failure: 'There is no row yet. A ring does not count in one, but the marker that it leaves does.',
  },
];
