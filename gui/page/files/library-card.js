// The library's games: finding, opening and deleting them.

import { fill, html } from '../dom.js';
import { counted, messageOf } from '../game/wording.js';
import { dateOf, search } from '../library/search.js';
import { button, buttonRow, filePicker, iconButton, openDialog, select } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { firstGame } from '../play/new-game.js';
import { GameList } from './game-list.js';
import { restoreLibrary, saveLibrary } from './library-file.js';

/** @import { App } from '../app.js' */
/** @import { Entry } from '../library/format.js' */
/** @import { Row, Source } from './game-list.js' */

/** @type {[string, string][]} */
const FILTERS = [
  ['all', 'All games'],
  ['played', 'Played here'],
  ['deleted', 'Deleted'],
];

/** @type {[string, string][]} */
const ORDERS = [
  ['changed', 'Last changed'],
  ['date', 'By date'],
];

export class LibraryCard {
  /** @type {Entry[]} Those that the search finds. */
  #found = [];
  /** @type {Entry[]} */
  #entries = [];
  #loads = 0;
  /** Why there is no list. */
  #failure = '';
  #query = html('input', {
    type: 'search',
    'aria-label': 'Search',
    placeholder: 'Search names, dates, results, comments',
  });
  #kind = select(FILTERS, '', () => this.refresh(0));
  #order = select(ORDERS, '', () => this.#filter(0));
  #errors = html('div', { class: 'error', role: 'alert' });
  #deleteAll = button('Delete these', () => this.#delete(this.#found));
  #eraseAll = button('Erase for good…', () => this.#confirmErasing());
  #list = new GameList('Library');
  element = this.#list.element;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#kind.ariaLabel = 'Games to list';
    this.#order.ariaLabel = 'Order';
    this.#query.addEventListener('input', () => this.#filter(0));
    fill(this.#list.above, html('div', { class: 'filters' }, this.#query, this.#kind, this.#order));
    const tools = buttonRow(
      button('Save to a file', () => saveLibrary(app.library)),
      ...filePicker('Restore from a file…', (files) => this.restore(files)),
      this.#deleteAll,
      this.#eraseAll,
    );
    this.element.append(this.#errors, tools);
    // Another browser may have changed the library.
    addEventListener('focus', () => this.element.isConnected && this.refresh());
    app.library.listen((news) => {
      if (news.kind === 'changed' && !news.isSlight && this.element.isConnected) void this.refresh();
    });
  }

  /** @param {number} [first] Otherwise the list stays on its page. */
  async refresh(first) {
    const load = ++this.#loads;
    let failure = '';
    const entries = await this.#app.library
      .list({ deleted: this.#kind.value === 'deleted' })
      .catch((error) => {
        failure = messageOf(error);
        return [];
      });
    if (load !== this.#loads) return;
    this.#failure = failure;
    this.#entries = entries.filter((entry) => this.#kind.value !== 'played' || entry.isPlayedHere);
    await this.#filter(first);
  }

  /** @param {Blob[]} files */
  async restore(files) {
    toast('Restoring…', 'wait');
    const { summary, errors } = await restoreLibrary(this.#app.library, files).catch((error) => {
      return { summary: '', errors: [messageOf(error)] };
    });
    fill(this.#errors, ...errors.map((error) => html('p', {}, error)));
    toast([summary, errors[0]].join(' ').trim(), errors.length > 0 ? 'error' : 'note');
  }

  /** @param {number} [first] */
  #filter(first) {
    this.#found = search(this.#entries, this.#query.value);
    if (this.#order.value === 'date') {
      const dated = this.#found.map((entry) => ({ entry, date: dateOf(entry) }));
      this.#found = dated.sort((one, other) => other.date.localeCompare(one.date)).map(({ entry }) => entry);
    }
    const [isBin, hasAny] = [this.#kind.value === 'deleted', this.#found.length > 0];
    this.#deleteAll.hidden = isBin || !hasAny || !this.#query.value.trim();
    this.#eraseAll.hidden = !isBin || !hasAny;
    return this.#list.show(this.#source, first);
  }

  /** @type {Source} */
  #source = async (first, count) => ({
    rows: this.#found.slice(first, first + count).map((entry) => this.#row(entry)),
    total: this.#found.length,
    errors: this.#failure ? [this.#failure] : [],
    empty:
      this.#query.value || this.#kind.value !== 'all'
        ? 'No game matches.'
        : 'The games that you play, enter or import are kept here.',
  });

  /**
   * @param {Entry} entry
   * @returns {Row}
   */
  #row(entry) {
    const { id, names, result, moves, termination, variant, isReviewed, deleted } = entry;
    const facts = [
      counted(moves, 'move'),
      variant === 'blitz' && variant,
      termination,
      isReviewed && 'reviewed',
    ];
    const row = { names, result, label: dateOf(entry), detail: facts.filter(Boolean).join(', ') };
    if (deleted) return { ...row, verb: 'Restore', open: () => this.#mark([entry], null) };
    const extra = iconButton('bin', 'Delete', () => this.#delete([entry]));
    return { ...row, extra, open: () => this.#app.open(id) };
  }

  /**
   * @param {Entry[]} entries
   * @param {number | null} deleted
   */
  #mark(entries, deleted) {
    return this.#app.library.markDeleted(
      entries.map(({ id }) => id),
      deleted,
    );
  }

  /** @param {Entry[]} entries */
  async #delete(entries) {
    const app = this.#app;
    if (entries.some(({ id }) => id === app.game.id)) app.show('games', await firstGame(app.referee));
    await this.#mark(entries, Date.now());
    const undo = { label: 'Undo', run: () => this.#mark(entries, null) };
    toast(`Moved ${counted(entries.length, 'game')} to “Deleted”.`, 'note', undo);
  }

  #confirmErasing() {
    const ids = this.#found.map(({ id }) => id);
    const note = html('p', {}, 'Only a file that you have saved the library to can bring them back.');
    const save = button('Save to a file first', () => saveLibrary(this.#app.library));
    openDialog(`Erase ${counted(ids.length, 'deleted game')} for good?`, [note, save], {
      label: 'Erase',
      run: () => this.#app.library.erase(ids),
    });
  }
}
