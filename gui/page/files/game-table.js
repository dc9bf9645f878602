// A list of games to choose from, a page at a time.

import { fill, html } from '../dom.js';
import { SCORE_LINES, SIDE_NAMES, messageOf } from '../game/wording.js';
import { button, iconButton } from '../parts/controls.js';

/** @import { PerSide, Result } from '../game/notation.js' */

/** @typedef {{names: PerSide<string>, result: Result, detail: string, open: () => unknown}} Entry */
/** @typedef {(first: number, count: number) => Promise<{entries: Entry[], total: number, note?: string}>} Source */

const PAGE_SIZE = 20;

/**
 * @param {Entry[]} entries
 * @returns {Source}
 */
export const fixedSource = (entries) => async (first, count) => ({
  entries: entries.slice(first, first + count),
  total: entries.length,
});

export class GameTable {
  #body = html('tbody');
  #range = html('span');
  #note = html('p', { class: 'error' });
  #first = 0;
  #source = fixedSource([]);
  #back = iconButton('back', 'Earlier games', () => this.#turnTo(this.#first - PAGE_SIZE));
  #forward = iconButton('forward', 'Later games', () => this.#turnTo(this.#first + PAGE_SIZE));
  #pager = html('div', { class: 'pager' }, this.#back, this.#range, this.#forward);

  /** @param {string} title */
  constructor(title) {
    const headings = ['#', 'White', 'Black', 'Result', '', ''].map((text) =>
      html('th', { scope: 'col' }, text),
    );
    const table = html(
      'table',
      { class: 'games' },
      html('thead', {}, html('tr', {}, ...headings)),
      this.#body,
    );
    const heading = html('div', { class: 'heading' }, html('h2', {}, title), this.#pager);
    this.element = html(
      'section',
      { class: 'card wide', 'aria-label': title, hidden: true },
      heading,
      this.#note,
      table,
    );
  }

  /**
   * The same source again stays on its page.
   * @param {Source} source
   */
  show(source) {
    const first = source === this.#source ? this.#first : 0;
    this.#source = source;
    return this.#turnTo(first);
  }

  /** @param {number} first */
  async #turnTo(first) {
    const {
      entries,
      total,
      note = '',
    } = await this.#source(first, PAGE_SIZE).catch((error) => ({
      entries: [],
      total: 0,
      note: messageOf(error),
    }));
    this.#first = first;
    this.element.hidden = total === 0 && !note;
    this.#note.textContent = note;
    this.#pager.hidden = total <= PAGE_SIZE;
    this.#range.textContent = `${first + 1}–${first + entries.length} of ${total}`;
    this.#back.disabled = first === 0;
    this.#forward.disabled = first + PAGE_SIZE >= total;
    fill(this.#body, ...entries.map((entry, index) => row(entry, first + index + 1)));
  }
}

/**
 * @param {Entry} entry
 * @param {number} number
 */
function row({ names, result, detail, open }, number) {
  const texts = [
    String(number),
    names.white || SIDE_NAMES.white,
    names.black || SIDE_NAMES.black,
    SCORE_LINES[result],
    detail,
  ];
  // A click on the button reaches the row, as does any other.
  const element = html(
    'tr',
    {},
    ...texts.map((text) => html('td', {}, text)),
    html(
      'td',
      {},
      button('Open', () => {}),
    ),
  );
  element.addEventListener('click', () => open());
  return element;
}
