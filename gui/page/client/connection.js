// A conversation in UGI. The server starts an engine for each socket, and ends it when the socket closes.

import { openSocket } from './socket.js';

/** @import { Socket } from './socket.js' */

const ERROR_PREFIX = 'info string error: ';

/**
 * @typedef {object} Exchange
 * @property {string} lastWord The first word of the line that ends it.
 * @property {(line: string) => void} onLine
 * @property {(line: string) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {string} [error]
 */

export class Connection {
  /** @type {Exchange[]} Oldest first: an engine answers in order. */
  #waiting = [];
  /** @type {string | null} If the last line was an error: the server's word on why an engine ended. */
  #lastError = null;
  #socket;

  /** @param {number} engine Its place in the server's list. */
  static async open(engine) {
    return new Connection(await openSocket(`engine/${engine}`));
  }

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
    socket.onmessage = (event) => this.#receive(String(event.data).trim());
    socket.onclose = () => this.#abandon();
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @param {string} line */
  send(line) {
    if (this.isOpen) this.#socket.send(line);
  }

  /**
   * Sends commands, and gives the first line after them that starts with `lastWord`. Fails if the engine
   * reports an error on the way.
   * @param {string[]} commands
   * @param {string} lastWord
   * @param {(line: string) => void} onLine Gets the lines before that one.
   * @returns {Promise<string>}
   */
  exchange(commands, lastWord, onLine = () => {}) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ lastWord, onLine, resolve, reject });
      for (const command of commands) this.send(command);
      if (!this.isOpen) this.#abandon();
    });
  }

  close() {
    this.#socket.close();
    this.#abandon();
  }

  /** @param {string} line */
  #receive(line) {
    const exchange = this.#waiting[0];
    if (line.startsWith(ERROR_PREFIX)) {
      this.#lastError = line.slice(ERROR_PREFIX.length);
      if (exchange) exchange.error ??= this.#lastError;
      return;
    }
    this.#lastError = null;
    if (exchange && line.split(/\s/, 1)[0] === exchange.lastWord) {
      this.#waiting.shift();
      if (exchange.error) exchange.reject(new Error(exchange.error));
      else exchange.resolve(line);
    } else {
      exchange?.onLine(line);
    }
  }

  #abandon() {
    for (const { reject } of this.#waiting.splice(0))
      reject(new Error(this.#lastError ?? 'the engine does not answer'));
  }
}
