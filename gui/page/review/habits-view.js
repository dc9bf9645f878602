// The Coach tab: one player's games in the library, reviewed and summed up.

import { fill, html, keepingFocus, setText } from '../dom.js';
import { counted } from '../game/wording.js';
import { reviewOf, withReview } from '../library/format.js';
import { recordOf } from '../library/records.js';
import { dateOf, search } from '../library/search.js';
import { readTabState, writeTabState } from '../library/state.js';
import { button, buttonRow, select } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { offerLevel } from '../play/new-game.js';
import { inPresentForm } from '../game/review.js';
import { historyCard, levelCard, phasesCard, resultsCard, worstCard } from './habits-cards.js';
import { startLessons } from './lesson-view.js';
import { askHabits, askPlayers, outlineOf, reviewGame } from './requests.js';

/** @import { App } from '../app.js' */
/** @import { Entry } from '../library/format.js' */
/** @import { BadTurn } from './habits-cards.js' */
/** @import { Habits, Outline, TurnPlace } from './requests.js' */

/** @typedef {{outline: Outline, marked: (BadTurn['review'] | null)[]}} Digest What is held of a review. */

// So many outlines fit in a message.
const MOST_GAMES = 3000;
const GAMES_AT_ONCE = 50;
/** @type {[string, string][]} */
const RESULTS = [
  ['', 'All results'],
  ['win', 'Wins'],
  ['draw', 'Draws'],
  ['loss', 'Losses'],
];

export class HabitsView {
  #player = String(readTabState('coached') ?? '');
  /** @type {Map<string, Digest>} By game, until that game changes. */
  #digests = new Map();
  /** @type {string[]} The games on show that the present engine has not reviewed. */
  #toReview = [];
  /** @type {AbortController | null} The reviewing, which goes on whatever is on show. */
  #job = null;
  /** @type {'done' | 'running' | 'outdated'} */
  #refreshing = 'done';
  #players = html('div', { class: 'chooser' });
  #results = Object.assign(
    select(RESULTS, '', () => this.#refresh()),
    { ariaLabel: 'Result' },
  );
  #query = html('input', {
    type: 'search',
    'aria-label': 'Only these games',
    placeholder: 'Only an opponent, a date…',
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
  #filters = html('div', { class: 'filters' }, this.#players, this.#results, this.#query);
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
      for (const id of news.ids) this.#digests.delete(id);
      if (app.view === this) void this.#refresh();
    });
  }

  enter() {
    void this.#refresh();
  }

  /** One runs at a time, and is repeated if anything has changed meanwhile. */
  async #refresh() {
    const isRunning = this.#refreshing !== 'done';
    this.#refreshing = 'outdated';
    if (isRunning) return;
    try {
      while (this.#refreshing === 'outdated') {
        this.#refreshing = 'running';
        await this.#askAndShow();
      }
    } finally {
      this.#refreshing = 'done';
    }
  }

  async #askAndShow() {
    const all = (await this.#app.library.list()).filter(({ moves }) => moves > 0);
    all.sort((one, other) => one.added - other.added);
    const players = await askPlayers(
      all.map(({ names }) => names),
      this.#player,
    );
    players.sort((one, other) => other.games.length - one.games.length || one.name.localeCompare(other.name));
    const player = players.find(({ isWanted }) => isWanted) ?? players[0];
    const matching = search(player?.games.flatMap((index) => all[index] ?? []) ?? [], this.#query.value);
    const entries = matching.slice(-MOST_GAMES);
    const digests = await this.#digestsOf(entries);
    const games = entries.map((entry, index) => {
      return {
        names: entry.names,
        date: dateOf(entry),
        time: entry.time,
        result: entry.result,
        review: digests[index]?.outline,
      };
    });
    const habits = player && (await askHabits(games, player.name, this.#results.value));
    this.#toReview = habits?.toReview.flatMap((index) => entries[index]?.id ?? []) ?? [];
    keepingFocus(() => {
      this.#showPlayers(players, player?.name ?? '');
      setText(this.#status, describeStatus(habits, matching.length > entries.length));
      this.#showJob();
      this.#showHabits(habits, entries, digests);
    });
  }

  /**
   * No lines are held, so that thousands of games take little memory.
   * @param {Entry[]} entries
   */
  async #digestsOf(entries) {
    const unread = entries.filter(({ id, isReviewed }) => isReviewed && !this.#digests.has(id));
    while (unread.length > 0) {
      const ids = unread.splice(0, GAMES_AT_ONCE).map(({ id }) => id);
      for (const saved of await this.#app.library.getMany(ids)) {
        const review = saved && reviewOf(saved);
        if (!saved || !review) continue;
        const marked = review.turns
          .map(inPresentForm)
          .map(({ mark, loss, best, explanation }) =>
            mark === 'none' ? null : { mark, loss, best, explanation },
          );
        this.#digests.set(saved.id, { outline: outlineOf(recordOf(saved), review), marked });
      }
    }
    return entries.map(({ id }) => this.#digests.get(id));
  }

  /**
   * @param {{name: string, games: number[]}[]} players
   * @param {string} chosen
   */
  #showPlayers(players, chosen) {
    this.#filters.hidden = players.length === 0;
    /** @type {[string, string][]} */
    const choices = players.map(({ name, games }) => [name, `${name} (${games.length})`]);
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

  #showJob() {
    setText(this.#start, `Review ${counted(this.#toReview.length, 'game')}`);
    this.#start.hidden = this.#toReview.length === 0 || this.#job !== null;
    this.#pending.hidden = this.#job === null;
  }

  /**
   * @param {Habits | undefined} habits
   * @param {Entry[]} entries The games that were asked about.
   * @param {(Digest | undefined)[]} digests Theirs.
   */
  #showHabits(habits, entries, digests) {
    if (!habits?.figures) return fill(this.#cards);
    const { figures, phaseNames, trendGames } = habits;
    const open = (/** @type {number} */ game, /** @type {number} */ actionCount) =>
      this.#app.open(entries[game]?.id ?? '', { actionCount });
    /** @type {(place: TurnPlace) => BadTurn[]} */
    const lookUp = (place) => {
      const [entry, review] = [entries[place.game], digests[place.game]?.marked[place.index]];
      return entry && review ? [{ place, entry, review }] : [];
    };
    const lessons = habits.lessons
      .flatMap(lookUp)
      .map(({ place, entry, review }) => ({ ...place, names: entry.names, best: review.best }));
    const learn =
      lessons.length > 0 &&
      buttonRow(
        button('Learn from your mistakes', () => startLessons(this.#app, lessons, 'coach'), 'primary'),
      );
    const findings =
      figures.history.length > 0
        ? [
            levelCard(figures, habits, (level) => offerLevel(this.#app, level)),
            historyCard(figures, trendGames, open),
            worstCard(habits.worst.flatMap(lookUp), open, learn),
          ]
        : [];
    fill(this.#cards, resultsCard(figures), phasesCard(figures, phaseNames), ...findings);
  }

  /** The latest games first. Each review is stored as soon as it is made. */
  async #reviewMissing() {
    const { library } = this.#app;
    const ids = [...this.#toReview].reverse();
    const { signal } = (this.#job = new AbortController());
    this.#progress.value = 0;
    this.#showJob();
    try {
      for (const [index, id] of ids.entries()) {
        const saved = await library.get(id);
        if (!saved) continue;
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

/**
 * @param {Habits | undefined} habits Nothing if there is no player.
 * @param {boolean} isCut Whether there are more games than can be asked about.
 */
function describeStatus(habits, isCut) {
  if (!habits) return 'The library has no games with names yet. Play some, or import them on the Games tab.';
  const { games, reviewed, leftOut, isPresentEngine } = habits;
  if (games === 0) return 'No game matches.';
  const sentences = [
    `${counted(games, 'game')}, ${reviewed} reviewed${isPresentEngine ? '' : ' by another version of Ringside'}.`,
    leftOut > 0 && `Versions judge differently, so ${counted(leftOut, 'review')} by others must be left out.`,
    isCut && `Only the latest ${MOST_GAMES} games count.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
