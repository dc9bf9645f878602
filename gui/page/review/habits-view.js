// The Coach tab: one player's games in the library, reviewed and summed up.

import { fill, html, keepingFocus, setText } from '../dom.js';
import { counted } from '../game/wording.js';
import { reviewOf, withReview } from '../library/format.js';
import { recordOf } from '../library/records.js';
import { search } from '../library/search.js';
import { readTabState, writeTabState } from '../library/state.js';
import { button, buttonRow, select } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { actionsOf, fullTurnsOf, isWorthRetrying } from '../game/review.js';
import { historyCard, phasesCard, resultsCard, worstCard } from './habits-cards.js';
import { appearancesIn, habitsOf, nameKey, playersIn } from './habits.js';
import { startLessons } from './lesson-view.js';
import { reviewGame } from './requests.js';

/** @import { App } from '../app.js' */
/** @import { Appearance, Habits } from './habits.js' */

export class HabitsView {
  #player = String(readTabState('coached') ?? '');
  /** @type {Appearance[]} */
  #appearances = [];
  /** @type {Map<string, Appearance['turns']>} Both sides' turns, by game, until that game changes. */
  #turns = new Map();
  /** @type {AbortController | null} The reviewing, which goes on whatever is on show. */
  #job = null;
  #refreshes = 0;
  #players = html('div', { class: 'chooser' });
  #query = html('input', {
    type: 'search',
    'aria-label': 'Only these games',
    placeholder: 'Only these games: an opponent, a date, a result…',
  });
  #status = html('p', { role: 'status' });
  #progress = html('progress', { max: 1, 'aria-label': 'Reviewing' });
  #start = button('Review', () => this.#reviewMissing(), 'primary');
  #pending = html(
    'div',
    { class: 'pending' },
    this.#progress,
    button('Stop', () => this.#job?.abort()),
  );
  #filters = html('div', { class: 'filters' }, this.#players, this.#query);
  #choice = html(
    'section',
    { class: 'card wide' },
    html('h2', {}, 'A player’s habits'),
    this.#filters,
    this.#status,
    buttonRow(this.#start),
    this.#pending,
  );
  #cards = html('div', { class: 'findings' });
  element = html('div', { class: 'cards habits' }, this.#choice, this.#cards);
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#start.hidden = this.#pending.hidden = true;
    this.#query.addEventListener('input', () => void this.#refresh());
    app.library.listen((news) => {
      if (news.kind !== 'changed') return;
      for (const id of news.ids) this.#turns.delete(id);
      if (app.view === this) void this.#refresh();
    });
  }

  enter() {
    void this.#refresh();
  }

  get #missing() {
    return this.#appearances.filter(({ turns }) => !turns);
  }

  async #refresh() {
    const ticket = ++this.#refreshes;
    const entries = await this.#app.library.list();
    const players = playersIn(entries);
    const player = (players.find(({ name }) => nameKey(name) === nameKey(this.#player)) ?? players[0])?.name;
    const appearances = player ? appearancesIn(search(entries, this.#query.value), player) : [];
    for (const appearance of appearances) {
      const turns = appearance.entry.isReviewed ? await this.#turnsOf(appearance.entry.id) : null;
      if (ticket !== this.#refreshes) return;
      appearance.turns = turns && turns.filter(({ side }) => side === appearance.side);
    }
    if (ticket !== this.#refreshes) return;
    this.#appearances = appearances;
    keepingFocus(() => {
      this.#showPlayers(players, player ?? '');
      this.#showStatus();
      this.#showHabits(habitsOf(appearances));
    });
  }

  /**
   * Only marked turns keep their lines, so that thousands of games take little memory.
   * @param {string} id
   */
  async #turnsOf(id) {
    const known = this.#turns.get(id);
    if (known) return known;
    const saved = await this.#app.library.get(id);
    let actionCount = 0;
    const turns = fullTurnsOf(saved ? reviewOf(saved) : null)?.flatMap((turn) => {
      actionCount += actionsOf([turn.played]).length;
      return turn.book
        ? []
        : { ...turn, actionCount, played_line: [], line: turn.mark === 'none' ? [] : turn.line };
    });
    if (turns) this.#turns.set(id, turns);
    return turns ?? null;
  }

  /**
   * @param {{name: string, games: number}[]} players
   * @param {string} chosen
   */
  #showPlayers(players, chosen) {
    this.#filters.hidden = players.length === 0;
    /** @type {[string, string][]} */
    const choices = players.map(({ name, games }) => [name, `${name} (${games})`]);
    // A list that is replaced closes, and each finished review would do that.
    if (this.#players.dataset.choices === JSON.stringify(choices)) return;
    this.#players.dataset.choices = JSON.stringify(choices);
    const list = select(choices, chosen, (name) => {
      this.#player = name;
      writeTabState('coached', name);
      return this.#refresh();
    });
    fill(this.#players, Object.assign(list, { ariaLabel: 'Player' }));
  }

  #showStatus() {
    const [games, missing] = [this.#appearances.length, this.#missing.length];
    const none = this.#filters.hidden
      ? 'The library has no games with names yet. Play some, or import them on the Games tab.'
      : 'No game matches.';
    setText(this.#status, games > 0 ? `${counted(games, 'game')}, ${games - missing} reviewed.` : none);
    setText(this.#start, `Review ${counted(missing, 'game')}`);
    this.#start.hidden = missing === 0 || this.#job !== null;
    this.#pending.hidden = this.#job === null;
  }

  /** @param {Habits} habits */
  #showHabits(habits) {
    if (this.#appearances.length === 0) return fill(this.#cards);
    const open = (/** @type {string} */ id, /** @type {number} */ actionCount) =>
      this.#app.open(id, { actionCount });
    const lessons = habits.worst
      .filter(({ turn }) => isWorthRetrying(turn))
      .map(({ entry: { variant, names }, turn }) => {
        const { side, number, position, played } = turn;
        return { variant, names, side, number, position, blunder: actionsOf([played]), review: turn };
      });
    const learn =
      lessons.length > 0 &&
      buttonRow(
        button('Learn from your mistakes', () => startLessons(this.#app, lessons, 'coach'), 'primary'),
      );
    const findings =
      habits.history.length > 0 ? [historyCard(habits, open), worstCard(habits, open, learn)] : [];
    fill(this.#cards, resultsCard(habits), phasesCard(habits), ...findings);
  }

  /** The latest games first. Each review is stored as soon as it is made. */
  async #reviewMissing() {
    const { library } = this.#app;
    const ids = this.#missing.map(({ entry }) => entry.id).reverse();
    const { signal } = (this.#job = new AbortController());
    this.#progress.value = 0;
    this.#showStatus();
    try {
      for (const [index, id] of ids.entries()) {
        const saved = await library.get(id);
        if (!saved || fullTurnsOf(reviewOf(saved))) continue;
        const record = recordOf(saved);
        const onProgress = (/** @type {number} */ share) =>
          void (this.#progress.value = (index + share) / ids.length);
        const review = await reviewGame(this.#app, record, { signal, onProgress }).catch((error) => {
          signal.throwIfAborted();
          toast(
            `${saved.names.white} against ${saved.names.black} cannot be reviewed: ${error.message}`,
            'error',
          );
          return null;
        });
        if (review) await library.update(id, (present) => withReview(present, record.actions, review));
      }
    } finally {
      this.#job = null;
      await this.#refresh();
    }
  }
}
