// The solver in the Analyse tab: a proof for the position on show.

import { fill, html, setText } from '../dom.js';
import { extend } from '../game/game.js';
import { opponent } from '../game/notation.js';
import { SIDE_NAMES, counted } from '../game/wording.js';
import { button } from '../parts/controls.js';
import { provePosition } from './requests.js';

/** @import { App } from '../app.js' */
/** @import { Side } from '../game/notation.js' */
/** @import { GameNode } from '../game/tree.js' */
/** @import { Proof } from './requests.js' */

/** @param {number} horizon */
const describeHorizon = (horizon) => `Neither side can force a win within ${counted(horizon - 1, 'action')}.`;

/**
 * @param {Proof} proof
 * @param {Side} actor
 */
function describeProof({ verdict, line, horizon }, actor) {
  if (verdict === 'unknown') return `No proof within the solver’s limit. ${describeHorizon(horizon)}`;
  const winner = SIDE_NAMES[verdict === 'win' ? actor : opponent(actor)];
  const claim = verdict === 'draw' ? 'A draw' : `${winner} wins in ${counted(line.length, 'action')}`;
  return `${claim} with best play: ${line.join(' ')}`;
}

export class ProofPanel {
  /** For the view to place among its tools. */
  starter = button('Solve', () => this.#solve(), 'quiet');
  #text = html('p', { role: 'status' });
  element = html('div', { class: 'proof', hidden: true });
  /** @type {{node: GameNode, control: AbortController} | null} */
  #work = null;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.starter.title = 'Prove the position won, lost or drawn';
  }

  /** A proof goes when its position does. */
  render() {
    const { cursor } = this.#app.game;
    if (this.#work?.node !== cursor) this.stop();
    this.starter.disabled = cursor.position.duty === 'over';
  }

  stop() {
    this.#work?.control.abort();
    this.#work = null;
    this.element.hidden = true;
  }

  async #solve() {
    this.stop();
    const node = this.#app.game.cursor;
    const { text: position, variant, actor } = node.position;
    const control = new AbortController();
    this.#work = { node, control };
    this.#show(
      'Solving…',
      button('Stop', () => this.stop()),
    );
    try {
      const proof = await provePosition(
        { position, variant },
        {
          signal: control.signal,
          onProgress: (horizon) => setText(this.#text, `Solving… ${describeHorizon(horizon)}`),
        },
      );
      const adder = button('Add the line', () => this.#add(node, proof.line));
      this.#show(describeProof(proof, actor), proof.line.length > 0 && adder);
    } catch (error) {
      if (!control.signal.aborted) this.stop();
      throw error;
    }
  }

  /**
   * @param {string} text
   * @param {HTMLElement | false} answer
   */
  #show(text, answer) {
    setText(this.#text, text);
    fill(this.element, this.#text, answer);
    this.element.hidden = false;
  }

  /**
   * @param {GameNode} node
   * @param {string[]} line
   */
  async #add(node, line) {
    const { game, referee } = this.#app;
    game.tryOut(await extend(referee, node, line));
    game.cursor = node;
    this.#app.changed();
  }
}
