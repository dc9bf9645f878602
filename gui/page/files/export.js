// Writing out the game's main line.

import { html } from '../dom.js';
import { messageOf } from '../game/wording.js';
import { button, buttonRow, field, select } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { writeRecord } from '../server/requests.js';

/** @import { App } from '../app.js' */

/** @type {[string, string][]} */
const FORMATS = [
  ['official', 'Official notation'],
  ['sgf', 'Boardspace SGF'],
  ['actions', 'Action list'],
];

export class ExportCard {
  #format = select(FORMATS, '', () => this.refresh());
  #text = html('textarea', { rows: 8, readonly: true, 'aria-label': 'Exported record' });
  #error = html('p', { class: 'error', role: 'alert' });
  #buttons = [button('Download', () => this.#download(), 'primary'), button('Copy', () => this.#copy())];
  element = html(
    'section',
    { class: 'card' },
    html('h2', {}, 'Export the current game'),
    field('Format', this.#format),
    this.#text,
    this.#error,
    buttonRow(...this.#buttons),
  );
  #requests = 0;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  async refresh() {
    const request = ++this.#requests;
    this.#show('', '');
    try {
      const text = await writeRecord(this.#app.game.toRecord(), this.#format.value);
      if (request === this.#requests) this.#show(text, '');
    } catch (error) {
      if (request === this.#requests) this.#show('', messageOf(error));
    }
  }

  /**
   * @param {string} text
   * @param {string} error
   */
  #show(text, error) {
    this.#text.value = text;
    this.#error.textContent = error;
    for (const each of this.#buttons) each.disabled = text === '';
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#text.value], { type: 'text/plain' }));
    html('a', { href, download: `yinsh-game.${this.#format.value === 'sgf' ? 'sgf' : 'txt'}` }).click();
    URL.revokeObjectURL(href);
  }

  async #copy() {
    await navigator.clipboard.writeText(this.#text.value);
    toast('Copied.');
  }
}
