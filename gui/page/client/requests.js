// Requests in JSON, and those for the server's set-up and for records.

import { openSocket } from './socket.js';

/** @import { PerSide, Result, Variant } from '../game/notation.js' */
/** @import { Socket } from './socket.js' */

/**
 * @typedef {object} Setup
 * @property {string[]} engines Names; the first is Ringside.
 * @property {string | null} tournament The folder's name.
 * @property {string | null} library Its folder; nothing if the browser is to keep it.
 * @property {number} markerSupply
 * @property {Record<Variant, number>} winningScore
 * @property {number} blunderLoss The loss of expected result that a review calls a blunder.
 * @property {number} defaultHash In MiB.
 * @property {{messageBytes: number, libraryBytes: number, hash: number, threads: number, level: number}} limits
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
 * @property {RecordNode[]} [nodes] The whole tree, as in a SavedGame.
 * @property {string} [time] Of the day, like 19:37:27.
 * @property {string} [date_text] The date as it was written.
 * @property {{name: string, value: string}[]} [tags] Event, Site and any others.
 */

/** @typedef {{parent: number, action: string, comment?: string, annotation?: string}} RecordNode */

/** @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Watchers */

/** A socket for one kind of request. It answers in order, and closing it cancels the work. */
export class Channel {
  /** @type {({resolve: (answer: any) => void, reject: (error: unknown) => void} & Watchers)[]} Oldest first. */
  #waiting = [];
  #socket;
  #maxBytes;
  onClose = () => {};

  /**
   * @param {string} name
   * @param {number} maxBytes Of a message. The server would close the socket on a longer one.
   */
  static async open(name, maxBytes = Infinity) {
    return new Channel(await openSocket(name), maxBytes);
  }

  /**
   * @param {Socket} socket
   * @param {number} maxBytes
   */
  constructor(socket, maxBytes) {
    this.#socket = socket;
    this.#maxBytes = maxBytes;
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if ('progress' in reply) this.#waiting[0]?.onProgress?.(reply.progress);
      else if ('error' in reply) this.#waiting.shift()?.reject(new Error(reply.error));
      else this.#waiting.shift()?.resolve(reply.answer);
    };
    socket.onclose = () => {
      this.close();
      this.onClose();
    };
  }

  /**
   * @param {string | Blob} message
   * @param {Watchers['onProgress']} [onProgress]
   * @returns {Promise<any>}
   */
  ask(message, onProgress) {
    return new Promise((resolve, reject) => {
      const size = typeof message === 'string' ? new TextEncoder().encode(message).length : message.size;
      if (size > this.#maxBytes) throw new Error(`it takes over ${this.#maxBytes / 2 ** 20} MiB`);
      this.#waiting.push({ resolve, reject, onProgress });
      if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(message);
      else this.close();
    });
  }

  /** @param {unknown} reason For those who still wait. */
  close(reason = new Error('the server closed the connection')) {
    this.#socket.close();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}

/** A channel that opens when it is needed, and stays open. On the site a new one must first start a worker. */
export class LastingChannel {
  /** @type {Promise<Channel> | null} */
  #channel = null;
  #name;
  #maxBytes;

  /**
   * @param {string} name
   * @param {number} [maxBytes]
   */
  constructor(name, maxBytes) {
    this.#name = name;
    this.#maxBytes = maxBytes;
  }

  /** @param {object} request */
  async ask(request) {
    if (!this.#channel) {
      const opening = (this.#channel = Channel.open(this.#name, this.#maxBytes));
      const forget = () => opening === this.#channel && (this.#channel = null);
      opening.then((channel) => (channel.onClose = forget), forget);
    }
    return (await this.#channel).ask(JSON.stringify(request));
  }

  /** Until the next request. Those that wait fail. */
  close() {
    this.#channel?.then((channel) => channel.close()).catch(() => {});
    this.#channel = null;
  }
}

/**
 * One request, on a socket of its own.
 * @template Answer
 * @param {string} name
 * @param {string | Blob} message
 * @param {Watchers} watchers
 * @returns {Promise<Answer>}
 */
export async function ask(name, message, { signal, onProgress } = {}) {
  const channel = await Channel.open(name);
  try {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => channel.close(signal.reason));
    return await channel.ask(message, onProgress);
  } finally {
    channel.close();
  }
}

/**
 * Text as a record's bytes. The byte-order mark overrules any encoding that the text names.
 * @param {string} text
 */
export const textAsRecord = (text) => new Blob([text.startsWith('\ufeff') ? '' : '\ufeff', text]);

/** @returns {Promise<Setup>} */
export const askSetup = () => ask('setup', '{}');

/**
 * The bytes go as they are, since the server reads their encoding from them.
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
