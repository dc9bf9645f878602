// What the page asks of the solver.

import { ask } from '../client/requests.js';

/** @import { Variant } from '../game/notation.js' */
/** @import { GameRecord, Watchers } from '../client/requests.js' */

/**
 * @typedef {object} Puzzle
 * @property {string} position A position string, which also names the puzzle in a player's progress.
 * @property {Variant} variant
 * @property {string[]} solution Both sides' actions, to the end of the game.
 * @property {number} turns The winner's.
 * @property {number} level
 */

/**
 * @typedef {object} Proof For the side that acts.
 * @property {'win' | 'loss' | 'draw' | 'unknown'} verdict
 * @property {string[]} line Best play to the end of the game, if the verdict is known.
 * @property {number} horizon Neither side can force a win in fewer actions.
 */

/** @returns {Promise<Puzzle[]>} The built-in ones, with the plainest first. */
export const listPuzzles = () => ask('puzzles', '{}');

/**
 * @param {GameRecord} game
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle[]>}
 */
export const findPuzzles = (game, signal) => ask('find', JSON.stringify({ game }), { signal });

/**
 * @param {{position: string, variant: Variant}} start
 * @param {Watchers} watchers The progress is the horizon.
 * @returns {Promise<Proof>}
 */
export const provePosition = (start, watchers) => ask('solve', JSON.stringify(start), watchers);

/**
 * The proof of a position in which only one action may be taken. A win within `actions` is never missed.
 * @param {{position: string, variant: Variant, action: string, actions: number}} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<Proof>}
 */
export const proveAction = (attempt, signal) => ask('attempt', JSON.stringify(attempt), { signal });
