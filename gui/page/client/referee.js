// The rules, by asking Ringside: the page knows none itself.

import { lineAsNodes, parsePositionString } from '../game/notation.js';
import { Channel } from './requests.js';

/** @import { ActionKind, Layout, Result, Side, Variant } from '../game/notation.js' */
/** @import { Setup } from './requests.js' */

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

/** An impossible position, or an illegal action. */
export class RulesFault extends Error {
  /** @param {{message: string, cure: string | null}} fault */
  constructor({ message, cure }) {
    super(message);
    /** What would make the pieces a position, like "Black needs another ring". */
    this.cure = cure;
  }
}

export class Referee {
  #channel;

  /** @param {Setup} setup */
  static async start({ limits }) {
    return new Referee(await Channel.open('positions', limits.messageBytes));
  }

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /** @param {() => void} listener Called if the server goes away. */
  onLost(listener) {
    this.#channel.onClose = listener;
  }

  /**
   * The start's position and then each node's, or a RulesFault.
   * @param {Variant} variant
   * @param {string} start A position string.
   * @param {{parent: number, action: string}[]} tree Its nodes are numbered from 1, and the start is 0.
   * @returns {Promise<[Position, ...Position[]]>}
   */
  async positions(variant, start, tree) {
    const nodes = tree.map(({ parent, action }) => ({ parent, action }));
    const { positions, fault } = await this.#channel.ask(JSON.stringify({ variant, start, nodes }));
    if (fault) throw new RulesFault(fault);
    return positions.map((/** @type {Standing} */ each) => ({
      ...parsePositionString(each.text),
      ...each,
      variant,
    }));
  }

  /**
   * @param {Variant} variant
   * @param {string} start
   * @param {string[]} actions
   */
  async position(variant, start, actions = []) {
    const positions = await this.positions(variant, start, lineAsNodes(actions));
    return positions.at(-1) ?? positions[0];
  }

  /**
   * The points whose markers an action would flip.
   * @param {Position} position
   * @param {string} action
   */
  async flips(position, action) {
    const after = (await this.position(position.variant, position.text, [action])).pieces;
    return [...position.pieces]
      .filter(([point, piece]) => piece.kind === 'marker' && after.get(point)?.side !== piece.side)
      .map(([point]) => point);
  }
}
