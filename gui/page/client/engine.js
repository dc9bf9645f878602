// An engine that searches. It starts when first needed, and again after a failure. It need speak only plain UGI.

import { EMPTY_BOARD, normalAction } from '../game/notation.js';
import { Connection } from './connection.js';

/** @import { GameNode } from '../game/tree.js' */

const PATIENCE_TO_START_MS = 30_000;
const PATIENCE_TO_STOP_MS = 3000;

/**
 * @typedef {object} Search
 * @property {GameNode} node
 * @property {() => string} limits What follows "go"; asked for when the search is about to begin.
 * @property {Record<string, string | number>} options Those that the engine lacks are left out.
 * @property {AbortSignal} signal
 * @property {(info: Info) => void} [onInfo]
 */

/**
 * @typedef {object} Info Scores are for the side that acts.
 * @property {number} rank 1 for the best line.
 * @property {number | null} depth
 * @property {number | null} nodesPerSecond
 * @property {number | null} centipoints
 * @property {number | null} mate
 * @property {number | null} expected The expected result, from 0 to 1.
 * @property {string[]} actions
 */

// A score of 100 stands for an expected result of 75%: odds of three to one.
const ODDS_PER_HUNDRED = 3;

/**
 * @param {number | null} centipoints
 * @param {number | null} mate
 */
function expectedResult(centipoints, mate) {
  if (mate !== null) return mate > 0 ? 1 : 0;
  return centipoints === null ? null : 1 / (1 + ODDS_PER_HUNDRED ** (-centipoints / 100));
}

/**
 * Nothing for a line that has neither a score nor actions, or only a bound.
 * @param {string} line
 * @returns {Info | null}
 */
function parseInfo(line) {
  const words = line.toLowerCase().split(/\s+/);
  if (words[0] !== 'info' || words.some((word) => ['string', 'lowerbound', 'upperbound'].includes(word)))
    return null;
  const numberAfter = (/** @type {string} */ name) => {
    const value = words.includes(name) ? Number(words[words.indexOf(name) + 1]) : NaN;
    return Number.isFinite(value) ? value : null;
  };
  const centipoints = numberAfter('cp') ?? numberAfter('score');
  const mate = numberAfter('mate');
  const expected = expectedResult(centipoints, mate);
  const actions = words.includes('pv') ? words.slice(words.indexOf('pv') + 1) : [];
  if (expected === null && actions.length === 0) return null;
  const rank = numberAfter('multipv') ?? 1;
  return {
    rank,
    depth: numberAfter('depth'),
    nodesPerSecond: numberAfter('nps'),
    centipoints,
    mate,
    expected,
    actions,
  };
}

export class Engine {
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Map<string, string | null>} Each option that the engine lists, with the value last accepted. */
  #options = new Map();
  /** @type {Promise<unknown>} */
  #previousSearch = Promise.resolve();
  #retired = false;

  /** @param {number} index Its place in the server's list. */
  constructor(index) {
    this.index = index;
  }

  /**
   * Searches, after any earlier search has ended. The action is legal.
   * @param {Search} search
   */
  search(search) {
    const result = this.#previousSearch
      .then(() => this.#run(search))
      // However a cancelled search ends, it has not failed.
      .finally(() => search.signal.throwIfAborted());
    this.#previousSearch = result.catch(() => {});
    return result;
  }

  /** Ends the engine for good. */
  retire() {
    this.#retired = true;
    this.#connection?.close();
  }

  /** @param {Search} search */
  async #run(search) {
    const { node, signal } = search;
    signal.throwIfAborted();
    const connection = await this.#prepare(search);
    signal.throwIfAborted();
    /** @type {Info | null} */
    let best = null;
    const answer = await this.#go(connection, search, (line) => {
      const info = parseInfo(line);
      if (info?.rank === 1) best = info;
      if (info && !signal.aborted) search.onInfo?.(info);
    });
    const token = answer.split(/\s+/)[1] ?? '';
    const action = normalAction(token);
    if (!node.position.legal.includes(action))
      throw new Error(`it chose "${token.slice(0, 20)}", which is illegal`);
    return { action, info: /** @type {Info | null} */ (best) };
  }

  /**
   * @param {Connection} connection
   * @param {Search} search
   * @param {(line: string) => void} onLine
   */
  async #go(connection, { node, limits, signal }, onLine) {
    const start = node.root.position.text;
    const moves = node.parent ? ` moves ${node.actions().join(' ')}` : '';
    const position = `position ${start === EMPTY_BOARD ? 'startpos' : `fen ${start}`}${moves}`;
    const answer = connection.exchange([position, `go ${limits()}`], 'bestmove', onLine);
    const stop = () => {
      connection.send('stop');
      closeUnlessSettled(connection, answer, PATIENCE_TO_STOP_MS);
    };
    signal.addEventListener('abort', stop);
    try {
      return await answer;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  /** @param {Search} search */
  async #prepare({ node, options }) {
    const connection = this.#connection?.isOpen ? this.#connection : await this.#start();
    const { variant } = node.position;
    if (variant !== 'standard' && !this.#options.has('variant'))
      throw new Error(`it does not play ${variant}`);
    const changes = Object.entries({ ...options, Variant: variant }).filter(([name, value]) => {
      const accepted = this.#options.get(name.toLowerCase());
      return accepted !== undefined && accepted !== String(value);
    });
    // If the engine refuses one, it is not known which, and all are sent again next time.
    for (const [name] of changes) this.#options.set(name.toLowerCase(), null);
    const commands = changes.map(([name, value]) => `setoption name ${name} value ${value}`);
    await connection.exchange([...commands, 'isready'], 'readyok');
    for (const [name, value] of changes) this.#options.set(name.toLowerCase(), String(value));
    return connection;
  }

  async #start() {
    const connection = await Connection.open(this.index);
    this.#connection = connection;
    if (this.#retired) connection.close();
    this.#options.clear();
    const greeting = connection.exchange(['ugi'], 'ugiok', (line) => {
      const name = /^option\s+name\s+(.+?)\s+type\b/.exec(line)?.[1];
      if (name) this.#options.set(name.toLowerCase(), null);
    });
    closeUnlessSettled(connection, greeting, PATIENCE_TO_START_MS);
    await greeting;
    // These would make Ringside take its default Hash, and WebAssembly never gives memory back.
    if (this.index === 0) return connection;
    await connection.exchange(['isready'], 'readyok');
    connection.send('uginewgame');
    return connection;
  }
}

/**
 * @param {Connection} connection
 * @param {Promise<unknown>} answer
 * @param {number} milliseconds
 */
function closeUnlessSettled(connection, answer, milliseconds) {
  const timer = setTimeout(() => connection.close(), milliseconds);
  const cancel = () => clearTimeout(timer);
  answer.then(cancel, cancel);
}
