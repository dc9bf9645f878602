// Undo and redo, as a list of whole states.

const MAX_STEPS = 200;
// Fewer are kept over a reload, since the browser gives that little room.
const STORED_STEPS = 30;

/**
 * @typedef {object} Edit
 * @property {string} name
 * @property {boolean} [merges] Whether a run of edits of this name is one step.
 * @property {boolean} [isPlay] Actions of a real game. They are undone only on the way to an earlier edit, and
 *     a new edit does not discard them then.
 * @property {boolean} [isAutomatic] An engine's action or a fallen flag, which no person made.
 */

/**
 * @template State
 * @typedef {{state: State, edit: Edit}} Step
 */

/** @template State */
export class History {
  /** @type {Step<State>[]} Its last is the present. */
  #past;
  /** @type {Step<State>[]} Its last is the next. */
  #future;
  #keyOf;

  /**
   * @param {(state: State) => string} keyOf States with one key are the same step.
   * @param {{past: Step<State>[], future: Step<State>[]} | null} stored What `toJSON` gave.
   */
  constructor(keyOf, stored = null) {
    this.#keyOf = keyOf;
    this.#past = stored?.past ?? [];
    this.#future = stored?.future ?? [];
  }

  get previous() {
    return this.#past.at(-2)?.state;
  }

  get present() {
    return this.#past.at(-1)?.state;
  }

  get next() {
    return this.#future.at(-1)?.state;
  }

  /** The name of the edit that would be undone. */
  get lastEdit() {
    return this.previous && this.#past.at(-1)?.edit.name;
  }

  /**
   * @param {State} state
   * @param {Edit} edit What led to it, if it differs from the present.
   */
  record(state, edit = { name: '' }) {
    const present = this.#past.at(-1);
    if (present && this.#keyOf(present.state) === this.#keyOf(state)) {
      present.state = state;
      return;
    }
    const undone = this.#future.splice(0);
    const isRun = edit.merges && present?.edit.name === edit.name && undone.length === 0;
    const played = undone.find((step) => step.edit.isPlay);
    if (played && present) this.#past.push(played, present);
    else if (isRun || (edit.isPlay && this.#past.length === 1)) this.#past.pop();
    this.#past = [...this.#past.slice(-MAX_STEPS), { state, edit }];
  }

  undo() {
    if (this.previous) this.#future.push(...this.#past.splice(-1));
  }

  redo() {
    this.#past.push(...this.#future.splice(-1));
  }

  toJSON() {
    return { past: this.#past.slice(-STORED_STEPS - 1), future: this.#future.slice(-STORED_STEPS) };
  }
}
