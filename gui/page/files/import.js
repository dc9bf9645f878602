// Taking in records: pasted or dropped anywhere on the page, typed, or opened.

import { html, isTyping } from '../dom.js';
import { button, buttonRow } from '../parts/controls.js';

/** @param {(content: Blob) => Promise<void>} take */
export function listenForRecords(take) {
  /** @param {DataTransfer | null} data */
  const takeFrom = (data) => {
    const text = data?.getData('text/plain');
    const content = data?.files[0] ?? (text && new Blob([text]));
    if (content) void take(content);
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

/**
 * @param {(content: Blob) => Promise<void>} take
 * @param {HTMLElement} errors
 */
export function importCard(take, errors) {
  const text = html('textarea', {
    rows: 8,
    'aria-label': 'Record to import',
    placeholder: 'Paste a record here',
    spellcheck: 'false',
  });
  const picker = html('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    // Choosing the same file again is to count as a change.
    picker.value = '';
    if (file) void take(file);
  });
  const formats =
    'Official notation, Boardspace SGF, Board Game Arena, COL333 and CodinGame logs, action lists and position strings. You can also paste or drop one anywhere on the page.';
  return html(
    'section',
    { class: 'card' },
    html('h2', {}, 'Import'),
    html('p', { class: 'muted' }, formats),
    text,
    errors,
    buttonRow(
      button('Import', () => take(new Blob([text.value])), 'primary'),
      button('Open a file…', () => picker.click()),
      picker,
    ),
  );
}
