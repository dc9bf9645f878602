// Ringside at full strength, on a person's side: hints, and warnings of blunders.

import { Engine } from '../client/engine.js';

/** @import { App } from '../app.js' */
/** @import { GameNode } from '../game/tree.js' */

const HINT_NODES = 400_000;
const CHECK_NODES = 100_000;

export class HintEngine {
  #engine = new Engine(0);
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {GameNode} node
   * @param {AbortSignal} signal
   */
  async hint(node, signal) {
    return (await this.#search(node, `nodes ${HINT_NODES}`, signal)).action;
  }

  /**
   * The actor's expected result with the best action and with the node's, if the node's is a blunder.
   * @param {GameNode} node
   * @param {AbortSignal} signal
   */
  async findBlunder({ parent, action }, signal) {
    if (!parent || parent.position.legal.length === 1) return null;
    const best = await this.#search(parent, `nodes ${CHECK_NODES}`, signal);
    if (best.action === action) return null;
    const played = await this.#search(parent, `nodes ${CHECK_NODES} searchmoves ${action}`, signal);
    const [before, after] = [best.info?.expected ?? 0, played.info?.expected ?? 1];
    return before - after >= this.#app.setup.blunderLoss ? { before, after } : null;
  }

  retire() {
    this.#engine.retire();
  }

  /**
   * @param {GameNode} node
   * @param {string} limits
   * @param {AbortSignal} signal
   */
  #search(node, limits, signal) {
    return this.#engine.search({ node, limits: () => limits, options: this.#app.resources(0), signal });
  }
}
