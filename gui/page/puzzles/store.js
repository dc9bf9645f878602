// Keeps a player's progress with the puzzles, and adds to it those that their own games hold.

import { messageOf } from '../game/wording.js';
import { recordOf } from '../library/records.js';
import { readItem, readState, updateState, writeItem } from '../library/state.js';
import { toast } from '../parts/notices.js';
import { VERSION, readProgress, withOwn } from './progress.js';
import { findPuzzles } from './requests.js';

/** @import { Library } from '../library/library.js' */
/** @import { Progress } from './progress.js' */

const STATE_NAME = 'puzzles';
// By id, the length at which a game was searched for puzzles. Losing this costs only time.
const SEARCHED_GAMES = 'searched-puzzle-games';

export class ProgressStore {
  /** @type {Progress | null} Only once the browser has refused to keep it. */
  #unstored = null;

  get progress() {
    return this.#unstored ?? readProgress(readState(STATE_NAME));
  }

  /** @param {(progress: Progress) => Progress} change */
  update(change) {
    const changed = change(this.progress);
    try {
      updateState(STATE_NAME, (stored) => {
        if (stored?.version > VERSION)
          throw new Error('A later Ringside has stored progress here, so today’s will not be remembered.');
        return changed;
      });
      this.#unstored = null;
    } catch (error) {
      if (!this.#unstored) toast(messageOf(error), 'error');
      this.#unstored = changed;
    }
  }

  /**
   * Keeps the puzzles of one game after another, from the latest on, until there is a new one. Tells whether
   * there is.
   * @param {Library} library
   * @param {AbortSignal} signal
   * @param {(number: number, count: number) => void} onGame
   */
  async searchLibrary(library, signal, onGame) {
    const hasNew = () => {
      const { own, outcomes } = this.progress;
      return own.some(({ position }) => !(position in outcomes));
    };
    const entries = await library.list();
    /** @type {Record<string, number>} */
    const searched = { ...readItem('localStorage', SEARCHED_GAMES) };
    for (const [index, { id, moves }] of entries.entries()) {
      if (searched[id] === moves) continue;
      if (hasNew()) break;
      const saved = await library.get(id);
      signal.throwIfAborted();
      if (!saved) continue;
      onGame(index + 1, entries.length);
      const puzzles = await findPuzzles(recordOf(saved), signal);
      this.update((progress) => withOwn(progress, puzzles));
      searched[id] = moves;
      if (!this.#unstored) writeItem('localStorage', SEARCHED_GAMES, searched);
    }
    return hasNew();
  }
}
