// A review, in the form that `ringside analyze --json` prints. docs/analysis.md describes its fields.

import { opponent } from './notation.js';
import { SIDE_NAMES, counted } from './wording.js';

/** @import { PerSide, Side } from './notation.js' */

/** @typedef {'none' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win'} Mark */
/** @typedef {{result: 'win' | 'loss' | 'draw', distance: number}} Proof For the side whose turn it is. */

/**
 * @typedef {object} TurnReview What every stored review has, or can be given.
 * @property {Mark} mark
 * @property {number} loss
 * @property {string} best
 * @property {string[]} line
 * @property {Proof | null} proof
 * @property {string[]} played_line
 * @property {Proof | null} played_proof
 * @property {number} white_chances
 * @property {string} explanation
 * @property {string[]} [evidence] What to draw for the reason.
 * @property {boolean} [book]
 */

/**
 * @typedef {object} Review
 * @property {number} [version]
 * @property {string} [engine] What made it, if it says.
 * @property {TurnReview[]} turns
 * @property {PerSide<number | null>} accuracy
 * @property {PerSide<number[]>} [grades] From which a level is estimated.
 */

/**
 * In a stored review with no version, White's chances are `white`, a line is a list of actions, and nothing is
 * explained or proven.
 * @param {TurnReview & {white?: number}} turn
 * @returns {TurnReview}
 */
export function inPresentForm({ white, ...turn }) {
  if (white === undefined) return turn;
  return { ...turn, white_chances: white, proof: null, played_line: [], played_proof: null, explanation: '' };
}

/**
 * @param {string[]} turns In the long form, like 'e5-f5;xe1-e5xa2'.
 * @returns {string[]}
 */
export const actionsOf = (turns) => turns.join(' ').match(/x?[a-k]\d+(-[a-k]\d+)?|pass/g) ?? [];

/**
 * @param {Proof} proof
 * @param {Side} side Whose turn it was.
 * @param {number} distance In actions, if not from the start of that turn.
 */
export function proofText(proof, side, distance = proof.distance) {
  if (proof.result === 'draw') return 'A proven draw';
  return `${SIDE_NAMES[proof.result === 'win' ? side : opponent(side)]} wins in ${counted(distance, 'action')}`;
}
