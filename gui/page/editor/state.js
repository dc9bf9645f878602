// The position in the Editor, with its edits. It outlasts a reload.

import { History } from '../game/history.js';
import { EMPTY_BOARD } from '../game/notation.js';
import { readTabState, writeTabState } from '../library/state.js';

/** @import { Edit } from '../game/history.js' */
/** @import { Variant } from '../game/notation.js' */

/**
 * @typedef {object} Sketch
 * @property {string} board What the board shows, as a position string. It need not be a possible position.
 * @property {string} text What the text field holds, which may be anything.
 * @property {Variant} variant
 * @property {boolean} isOwn Whether a person made it, as opposed to its being the game's position.
 */

const VERSION = 1;

/** @type {Sketch} */
const BLANK = { board: EMPTY_BOARD, text: EMPTY_BOARD, variant: 'standard', isOwn: false };

export class EditorState {
  /** @type {History<Sketch>} */
  history;

  constructor() {
    const stored = readTabState('editor');
    const keyOf = (/** @type {Sketch} */ { text, variant }) => `${variant} ${text}`;
    this.history = new History(keyOf, stored?.version === VERSION ? stored.history : null);
  }

  get sketch() {
    return this.history.present ?? BLANK;
  }

  /**
   * @param {Partial<Sketch>} changes
   * @param {Edit} [edit]
   */
  change(changes, edit) {
    const wasOwn = this.sketch.isOwn;
    this.history.record({ ...this.sketch, isOwn: true, ...changes }, edit);
    // A tab that only looks at its game's position leaves another tab's position for the next visit.
    this.#store(wasOwn || this.sketch.isOwn);
  }

  /** @param {'undo' | 'redo'} direction */
  travel(direction) {
    this.history[direction]();
    this.#store(true);
  }

  /** @param {boolean} isShared */
  #store(isShared) {
    writeTabState('editor', { version: VERSION, history: this.history }, isShared);
  }
}
