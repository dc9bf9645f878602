// What the page asks of the server: its set-up and records. Each request has a socket of its own,
// and closing that cancels the work.

import { openSocket } from './socket.js';

/** @import { PerSide, Result, Variant } from '../game/notation.js' */

/**
 * @typedef {object} Setup
 * @property {string[]} engines Names; the first is Ringside.
 * @property {string | null} tournament The folder's name.
 * @property {number} markerSupply
 * @property {Record<Variant, number>} winningScore
 * @property {number} blunderLoss The loss of expected result that a review calls a blunder.
 * @property {number} defaultHash In MiB.
 * @property {{messageBytes: number, hash: number, threads: number, level: number}} limits
 */

/**
 * @typedef {object} GameRecord
 * @property {PerSide<string>} names
 * @property {Variant} variant
 * @property {string} start A position string.
 * @property {string[]} actions
 * @property {Result} result
 * @property {string} termination
 * @property {number} [opening] How many of the first actions a book chose.
 * @property {string} [date] Like 2025-01-31, or a start of that, or empty.
 * @property {string} [comment] On the start.
 * @property {{parent: number, action: string, comment?: string}[]} [nodes] The whole tree, as in a SavedGame.
 */

/** @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Watchers */

/**
 * @template Answer
 * @param {string} path
 * @param {string | Blob} message
 * @param {Watchers} watchers
 * @returns {Promise<Answer>}
 */
export async function ask(path, message, { signal, onProgress } = {}) {
  const socket = await openSocket(path);
  try {
    signal?.throwIfAborted();
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      socket.onclose = () => reject(new Error('the server closed the connection'));
      socket.onmessage = (event) => {
        const reply = JSON.parse(event.data);
        if ('progress' in reply) onProgress?.(reply.progress);
        else if ('error' in reply) reject(new Error(reply.error));
        else resolve(reply.answer);
      };
      socket.send(message);
    });
  } finally {
    socket.close();
  }
}

/** @returns {Promise<Setup>} */
export const askSetup = () => ask('setup', '{}');

/**
 * The bytes go as they are, since the server works out their encoding.
 * @param {Blob} content
 * @param {Variant} variant For the games that do not state theirs.
 * @returns {Promise<{games: GameRecord[], errors: string[]}>}
 */
export const readRecords = (content, variant = 'standard') =>
  ask(variant === 'blitz' ? 'read-blitz' : 'read', content);

/**
 * @param {GameRecord} game
 * @param {string} format
 * @returns {Promise<string>}
 */
export const writeRecord = (game, format) => ask('write', JSON.stringify({ game, format }));

/**
 * @param {number} first
 * @param {number} count
 * @returns {Promise<{games: GameRecord[], total: number, errors: string[]}>}
 */
export const listTournament = (first, count) => ask('tournament', JSON.stringify({ first, count }));
