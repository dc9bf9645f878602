// Writing out the game, with its names and date.

import { download, html } from '../dom.js';
import { SIDES, perSide } from '../game/notation.js';
import { toSaved } from '../library/saved.js';
import { SIDE_NAMES, messageOf } from '../game/wording.js';
import { recordOf } from '../library/records.js';
import { button, buttonRow, field, openDialog, select } from '../parts/controls.js';
import { copyFrom } from '../parts/notices.js';
import { writeRecord } from '../client/requests.js';

/** @import { App } from '../app.js' */

/** @type {[string, string][]} */
const FORMATS = [
  ['official', 'Official notation'],
  ['sgf', 'Boardspace SGF'],
  ['actions', 'Action list'],
];

export class ExportCard {
  #format = select(FORMATS, '', () => this.refresh());
  #text = html('textarea', { rows: 6, readonly: true, 'aria-label': 'Exported record' });
  #omissions = html(
    'p',
    { class: 'muted', hidden: true },
    'An action list has no names, variations or comments. The other formats keep them.',
  );
  #error = html('p', { class: 'error', role: 'alert' });
  #buttons = [
    button('Download', () => this.#download(), 'primary'),
    button('Copy', () => copyFrom(this.#text)),
  ];
  element = html(
    'section',
    { class: 'card' },
    html('h2', {}, 'Export the current game'),
    field('Format', this.#format),
    this.#text,
    this.#omissions,
    this.#error,
    buttonRow(
      ...this.#buttons,
      button('Names and date…', () => this.#editDetails()),
    ),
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
    this.#omissions.hidden = this.#format.value !== 'actions';
    try {
      const text = await writeRecord(recordOf(toSaved(this.#app.game)), this.#format.value);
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
    const name = `yinsh-game.${this.#format.value === 'sgf' ? 'sgf' : 'txt'}`;
    download(new Blob([this.#text.value], { type: 'text/plain' }), name);
  }

  #editDetails() {
    const { game } = this.#app;
    const names = perSide((side) => html('input', { value: game.names[side], maxlength: 100 }));
    const date = html('input', { type: 'date', value: game.date, max: '9999-12-31' });
    // The field cannot show a date without a day, which stays unless another is chosen.
    const shown = date.value;
    const run = () => {
      game.names = perSide((side) => names[side].value.trim());
      if (date.value !== shown) {
        game.date = date.value;
        // A record's own words for the date would be written in its place.
        game.data = { ...game.data, record: { tags: game.data.record?.tags } };
      }
      this.#app.changed();
      return this.refresh();
    };
    const fields = SIDES.map((side) => field(SIDE_NAMES[side], names[side]));
    openDialog('Names and date', [...fields, field('Date', date)], { label: 'Save', run });
  }
}
