// A list of games to choose from, a page at a time.

import { fill, html, keepingFocus } from '../dom.js';
import { SCORE_LINES, SIDE_NAMES, messageOf } from '../game/wording.js';
import { button, iconButton } from '../parts/controls.js';

/** @import { PerSide, Result } from '../game/notation.js' */

/**
 * @typedef {object} Row
 * @property {string} label The game's number or date.
 * @property {PerSide<string>} names
 * @property {Result} result
 * @property {string} detail
 * @property {() => unknown} open
 * @property {string} [verb] What `open` does, if not that.
 * @property {HTMLElement} [extra] A second button.
 */
/** @typedef {{rows: Row[], total: number, errors?: string[], empty?: string}} Page */
/** @typedef {(first: number, count: number) => Promise<Page>} Source */

const PAGE_SIZE = 20;

export class GameList {
  /** For controls over the list. */
  above = html('div', { class: 'above' });
  #body = html('tbody');
  #range = html('span');
  #errors = html('p', { class: 'error' });
  #empty = html('p', { class: 'muted' });
  #first = 0;
  #turns = 0;
  /** @type {Source} */
  #source = async () => ({ rows: [], total: 0 });
  #back = iconButton('back', 'Earlier games', () => this.#turnTo(this.#first - PAGE_SIZE));
  #forward = iconButton('forward', 'Later games', () => this.#turnTo(this.#first + PAGE_SIZE));
  #pager = html('div', { class: 'pager' }, this.#back, this.#range, this.#forward);
  #table;

  /** @param {string} title */
  constructor(title) {
    const headings = ['', 'White', 'Black', 'Result', '', ''].map((text) =>
      html('th', { scope: 'col' }, text),
    );
    this.#table = html(
      'table',
      { class: 'games' },
      html('thead', {}, html('tr', {}, ...headings)),
      this.#body,
    );
    this.element = html(
      'section',
      { class: 'card wide', 'aria-label': title, hidden: true },
      html('div', { class: 'heading' }, html('h2', {}, title), this.#pager),
      ...[this.above, this.#errors, this.#empty, this.#table],
    );
  }

  /**
   * @param {Source} source
   * @param {number} first Otherwise the list stays on its page.
   */
  show(source, first = this.#first) {
    this.#source = source;
    return this.#turnTo(first);
  }

  /**
   * @param {number} first
   * @returns {Promise<void>}
   */
  async #turnTo(first) {
    const turn = ++this.#turns;
    /** @type {Page} */
    const page = await this.#source(first, PAGE_SIZE).catch((error) => {
      return { rows: [], total: 0, errors: [messageOf(error)] };
    });
    const { rows, total, errors = [], empty = '' } = page;
    if (turn !== this.#turns) return;
    if (first > 0 && first >= total)
      return this.#turnTo(Math.max(0, Math.ceil(total / PAGE_SIZE) - 1) * PAGE_SIZE);
    this.#first = first;
    keepingFocus(() => {
      this.element.hidden = false;
      this.#errors.textContent = errors.join('\n');
      Object.assign(this.#empty, { textContent: empty, hidden: total > 0 || errors.length > 0 });
      this.#table.hidden = total === 0;
      this.#pager.hidden = total <= PAGE_SIZE;
      this.#range.textContent = `${first + 1}–${first + rows.length} of ${total}`;
      this.#back.disabled = first === 0;
      this.#forward.disabled = first + PAGE_SIZE >= total;
      fill(this.#body, ...rows.map(rowElement));
    });
  }
}

/** @param {Row} row */
function rowElement({ label, names, result, detail, open, verb = 'Open', extra }) {
  const texts = [
    label,
    names.white || SIDE_NAMES.white,
    names.black || SIDE_NAMES.black,
    SCORE_LINES[result],
    detail,
  ];
  // A click on the first button reaches the row, as does any other but one on the second.
  const buttons = html(
    'td',
    {},
    button(verb, () => {}),
    extra,
  );
  extra?.addEventListener('click', (event) => event.stopPropagation());
  const element = html('tr', {}, ...texts.map((text) => html('td', {}, text)), buttons);
  element.addEventListener('click', () => open());
  return element;
}
