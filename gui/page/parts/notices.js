// Messages over the page.

import { html } from '../dom.js';

const TOAST_MS = { note: 3000, error: 9000 };

/**
 * Replaces any earlier one, and goes by itself.
 * @param {string} text
 * @param {'note' | 'error'} kind
 */
export function toast(text, kind = 'note') {
  const element = html('div', { class: `toast ${kind}`, role: kind === 'error' ? 'alert' : 'status' }, text);
  document.querySelector('.toast')?.remove();
  document.body.append(element);
  element.addEventListener('click', () => element.remove());
  setTimeout(() => element.remove(), TOAST_MS[kind]);
}

/**
 * Says that the page cannot go on, and puts it out of use.
 * @param {string} text
 */
export function banner(text) {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  for (const part of document.body.children) part.toggleAttribute('inert', true);
  document.body.prepend(html('div', { class: 'banner', role: 'alert' }, text));
}
