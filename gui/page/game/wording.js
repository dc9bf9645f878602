// The state of a game, in words.

import { opponent, pointsWith } from './notation.js';

/** @import { Result, Side } from './notation.js' */
/** @import { GameNode, Verdict } from './tree.js' */
/** @import { Position } from '../client/referee.js' */
/** @import { Setup } from '../client/requests.js' */

export const SIDE_NAMES = { white: 'White', black: 'Black' };
export const SCORE_LINES = { p1win: '1–0', p2win: '0–1', draw: '½–½', none: '*' };

/** A review's marks. */
export const MARKS = {
  inaccuracy: { symbol: '?!', name: 'Inaccuracy', plural: 'Inaccuracies' },
  mistake: { symbol: '?', name: 'Mistake', plural: 'Mistakes' },
  blunder: { symbol: '??', name: 'Blunder', plural: 'Blunders' },
  'missed-win': { symbol: '✕', name: 'Missed win', plural: 'Missed wins' },
};

/** @type {Record<string, string>} What the loser did, by a record's termination. */
const FORFEITS = {
  resignation: 'resigned',
  time: 'ran out of time',
  crash: 'crashed',
  illegal: 'chose an illegal action',
};

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * The day here, like 2025-01-31.
 * @param {number} time
 */
export function dayOf(time) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * @param {Position} position
 * @param {Setup} setup
 */
export const markersLeft = (position, setup) =>
  setup.markerSupply - pointsWith(position.pieces, 'marker').length;

/**
 * @param {Result} result
 * @returns {Side | null}
 */
function winnerOf(result) {
  if (result === 'p1win') return 'white';
  return result === 'p2win' ? 'black' : null;
}

/** @param {Verdict} verdict */
function describeVerdict({ result, termination }) {
  const winner = winnerOf(result);
  const forfeit = Object.hasOwn(FORFEITS, termination) && FORFEITS[termination];
  if (winner && forfeit) return `${SIDE_NAMES[opponent(winner)]} ${forfeit}. ${SIDE_NAMES[winner]} wins.`;
  return `${winner ? `${SIDE_NAMES[winner]} wins` : 'A draw'}${termination && ` (${termination})`}.`;
}

/**
 * @param {Position} position A finished one.
 * @param {Setup} setup
 */
function describeFinish(position, setup) {
  const winner = winnerOf(position.result);
  const { white, black } = position.score;
  const [most, fewest] = [Math.max(white, black), Math.min(white, black)];
  const outcome = winner
    ? `${SIDE_NAMES[winner]} wins by ${counted(most, 'ring')} to ${fewest}.`
    : `A draw, at ${counted(most, 'ring')} each.`;
  if (most === setup.winningScore[position.variant]) return outcome;
  return `${markersLeft(position, setup) === 0 ? 'The markers have run out.' : 'Neither side can move.'} ${outcome}`;
}

/** @param {Position} position */
function describeDuty({ actor, duty, legal }) {
  const name = SIDE_NAMES[actor];
  if (duty === 'place') return `${name} to place a ring.`;
  if (duty === 'row')
    return `${name} has ${legal.length > 1 ? 'a choice of rows: pick five markers' : 'a row: pick it'} to remove.`;
  if (duty === 'ring') return `${name} scores: pick a ${actor} ring to remove.`;
  return duty === 'pass' ? `${name} has no move and must pass.` : `${name} to move.`;
}

/**
 * How the game ended, if it did so at the node.
 * @param {GameNode} node
 * @param {Setup} setup
 */
export function describeEnd(node, setup) {
  if (node.position.duty === 'over') return describeFinish(node.position, setup);
  return node.verdict && describeVerdict(node.verdict);
}

/**
 * What is to be done at the node.
 * @param {GameNode} node
 * @param {boolean} isThinking Whether an engine is to do it.
 */
export function describeTurn({ action, side, position }, isThinking = false) {
  const passed = action === 'pass' && side ? `${SIDE_NAMES[side]} had no move and passed. ` : '';
  return passed + (isThinking ? `${SIDE_NAMES[position.actor]} is thinking…` : describeDuty(position));
}
