// What the coach asks of the server.

import { ask } from '../client/requests.js';

/** @import { App } from '../app.js' */
/** @import { Variant } from '../game/notation.js' */
/** @import { GameRecord, Watchers } from '../client/requests.js' */
/** @import { Review } from '../game/review.js' */

/**
 * @param {App} app Its settings give the threads.
 * @param {GameRecord} record Only its main line is sent.
 * @param {Watchers} watchers
 * @returns {Promise<Review>}
 */
export function reviewGame({ settings }, record, watchers) {
  const game = { ...record, nodes: undefined, comment: undefined };
  return ask('review', JSON.stringify({ game, threads: settings.threads }), watchers);
}

/**
 * Whether a second try at a blunder's position is a good turn.
 * @param {App} app
 * @param {{variant: Variant, position: string, blunder: string[], best: string[], tried: string[]}} retry
 * @param {AbortSignal} signal
 * @returns {Promise<{isGood: boolean, message: string}>}
 */
export const judgeRetry = ({ settings }, retry, signal) =>
  ask('retry', JSON.stringify({ ...retry, threads: settings.threads }), { signal });
