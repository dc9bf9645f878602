// Taking in records: pasted or dropped anywhere on the page, typed, or opened.

import { html, isTextField } from '../dom.js';
import { button, buttonRow, field, filePicker, select } from '../parts/controls.js';
import { VARIANT_CHOICES } from '../play/new-game.js';
import { readRecords, textAsRecord } from '../client/requests.js';

/** @import { Variant } from '../game/notation.js' */
/** @import { Setup } from '../client/requests.js' */

const FORMATS =
  'Official notation, Boardspace SGF, Board Game Arena, COL333 and CodinGame logs, action lists and position strings. You can also paste or drop one anywhere on the page.';

/** @type {[string, string][]} */
const ENCODINGS = [
  ['', 'As the file says, or else UTF-8'],
  ['windows-1252', 'Western (Windows-1252)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['gb18030', 'Chinese (GB 18030)'],
  ['euc-kr', 'Korean (EUC-KR)'],
];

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
    else if (text) void take([textAsRecord(text)]);
  };
  document.addEventListener('paste', (event) => {
    if (!isTextField(event.target)) takeFrom(event.clipboardData);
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
  #encoding = select(ENCODINGS, '');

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
      field('Encoding of a file', this.#encoding),
      this.errors,
      buttonRow(
        button('Import', () => take([textAsRecord(text.value)]), 'primary'),
        ...filePicker('Open files…', take),
      ),
    );
  }

  /** @param {Blob} content A file is read in the encoding that is chosen, if one is. */
  async decode(content) {
    if (!(content instanceof File) || !this.#encoding.value) return content;
    return textAsRecord(new TextDecoder(this.#encoding.value).decode(await content.arrayBuffer()));
  }

  get variant() {
    return /** @type {Variant} */ (this.#variant.value);
  }
}
