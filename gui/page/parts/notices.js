// Messages over the page.

import { html } from '../dom.js';
import { button } from './controls.js';

const TOAST_MS = { note: 3000, error: 9000 };

/**
 * Replaces any earlier one, and goes by itself, but for one that is to 'wait' for the next.
 * @param {string} text
 * @param {'note' | 'error' | 'wait'} kind
 * @param {{label: string, run: () => unknown}} [action]
 */
export function toast(text, kind = 'note', action) {
  const element = html('div', { class: `toast ${kind}`, role: kind === 'error' ? 'alert' : 'status' }, text);
  if (action) element.append(button(action.label, action.run, 'quiet'));
  document.querySelector('.toast')?.remove();
  document.body.append(element);
  element.addEventListener('click', () => element.remove());
  if (kind !== 'wait') setTimeout(() => element.remove(), TOAST_MS[action ? 'error' : kind]);
}

/**
 * A page on plain HTTP has no clipboard, and a browser may refuse it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast('Copied.');
  } catch {
    toast('It is selected: copy it with the browser’s own command.');
  }
}

/**
 * Stays above the page until it is replaced.
 * @param {string | null} text Nothing takes it away.
 * @param {HTMLElement[]} buttons
 */
export function warning(text, ...buttons) {
  const shown = document.querySelector('.warning');
  if (shown?.firstChild?.textContent === text || document.querySelector('.banner')) return;
  shown?.remove();
  if (text) document.body.prepend(html('div', { class: 'warning', role: 'alert' }, text, ...buttons));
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
