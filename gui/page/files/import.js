// Taking in records: pasted or dropped anywhere on the page, typed, or opened.

import { html, isTyping } from '../dom.js';
import { button, buttonRow, field, filePicker, select } from '../parts/controls.js';
import { VARIANT_CHOICES } from '../play/new-game.js';
import { readRecords } from '../client/requests.js';

/** @import { Variant } from '../game/notation.js' */
/** @import { Setup } from '../client/requests.js' */

const FORMATS =
  'Official notation, Boardspace SGF, Board Game Arena, COL333 and CodinGame logs, action lists and position strings. You can also paste or drop one anywhere on the page.';

/**
 * @param {Setup} setup
 * @param {Blob} content
 * @param {Variant} variant For the games that do not state theirs.
 */
export async function readContent({ limits }, content, variant) {
  const limit = limits.messageBytes;
  if (content.size > limit)
    throw new Error(`The record is over ${limit / 2 ** 20} MiB. Use “ringside convert” for large files.`);
  return readRecords(content, variant);
}

/** @param {(contents: Blob[]) => Promise<void>} take */
export function listenForRecords(take) {
  /** @param {DataTransfer | null} data */
  const takeFrom = (data) => {
    const text = data?.getData('text/plain');
    if (data?.files[0]) void take([...data.files]);
    else if (text) void take([new Blob([text])]);
  };
  document.addEventListener('paste', (event) => {
    if (!isTyping(event)) takeFrom(event.clipboardData);
  });
  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    takeFrom(event.dataTransfer);
  });
}

export class ImportCard {
  errors = html('div', { class: 'error', role: 'alert' });
  #variant = select(VARIANT_CHOICES, '');

  /** @param {(contents: Blob[]) => Promise<void>} take */
  constructor(take) {
    const text = html('textarea', {
      rows: 4,
      'aria-label': 'Record to import',
      placeholder: 'Paste a record here',
      spellcheck: 'false',
    });
    this.element = html(
      'section',
      { class: 'card', 'aria-label': 'Import' },
      html('h2', {}, 'Import'),
      html('p', { class: 'muted' }, FORMATS),
      text,
      field('Variant, if the record names none', this.#variant),
      this.errors,
      buttonRow(
        button('Import', () => take([new Blob([text.value])]), 'primary'),
        ...filePicker('Open files…', take),
      ),
    );
  }

  get variant() {
    return /** @type {Variant} */ (this.#variant.value);
  }
}
