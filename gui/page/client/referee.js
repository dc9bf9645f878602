// The rules, by asking Ringside: the page knows none itself.

import { parseAction, parsePositionString } from '../game/notation.js';
import { Connection, positionCommand } from './connection.js';

/** @import { ActionKind, Layout, Result, Side, Variant } from '../game/notation.js' */

/**
 * @typedef {object} Standing
 * @property {string} text The position string.
 * @property {Variant} variant
 * @property {Side} actor
 * @property {ActionKind | 'over'} duty
 * @property {string[]} legal
 * @property {Result} result
 */
/** @typedef {Layout & Standing} Position */

export class Referee {
  #connection;

  static async start() {
    const connection = await Connection.open(0);
    await connection.exchange(['setoption name Hash value 1', 'isready'], 'readyok');
    return new Referee(connection);
  }

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {() => void} listener Called if the server goes away. */
  onLost(listener) {
    this.#connection.onClose = listener;
  }

  /**
   * Fails, with the reason, on an impossible position or an illegal action.
   * @param {Variant} variant
   * @param {string} start A position string, or "startpos".
   * @param {string[]} actions
   * @returns {Promise<Position>}
   */
  async position(variant, start, actions = []) {
    const answers = await this.#query(variant, positionCommand(start, actions), [
      'fen',
      'moves',
      'p1turn',
      'result',
    ]);
    const [text = '', moves, whiteActs, result] = answers;
    const legal = result === 'none' && moves ? moves.split(' ') : [];
    return {
      ...parsePositionString(text),
      text,
      variant,
      legal,
      actor: whiteActs === 'true' ? 'white' : 'black',
      duty: legal[0] ? parseAction(legal[0]).kind : 'over',
      result: /** @type {Result} */ (result),
    };
  }

  /**
   * The points whose markers an action would flip.
   * @param {Position} position
   * @param {string} action
   */
  async flips(position, action) {
    const [text = ''] = await this.#query(position.variant, positionCommand(position.text, []), [
      `after ${action}`,
    ]);
    const after = parsePositionString(text).pieces;
    return [...position.pieces]
      .filter(([point, piece]) => piece.kind === 'marker' && after.get(point)?.side !== piece.side)
      .map(([point]) => point);
  }

  /**
   * @param {Variant} variant
   * @param {string} position
   * @param {string[]} questions
   */
  async #query(variant, position, questions) {
    /** @type {string[]} */
    const answers = [];
    const queries = questions.map((question) => `query ${question}`);
    const commands = [`setoption name Variant value ${variant}`, position, ...queries, 'isready'];
    await this.#connection.exchange(commands, 'readyok', (line) => {
      if (line.startsWith('response')) answers.push(line.slice('response'.length).trim());
    });
    return answers;
  }
}
