// The keyboard's shortcuts, which the view on show defines.

import { isTyping } from './dom.js';

/** @import { App } from './app.js' */

/** @type {Record<string, string>} */
const ALIASES = { u: 'Undo', r: 'Redo' };

/**
 * A letter is in lower case whatever Caps Lock says. One of another alphabet is the Latin letter on its key.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (key.length > 1) return key;
  return (/\P{ASCII}/u.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}

/**
 * The key, but each way to undo or redo is "Undo" or "Redo".
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  const key = keyOf(event);
  if (event.altKey) return '';
  if (!event.ctrlKey && !event.metaKey) return ALIASES[key] ?? key;
  if (key === 'z') return event.shiftKey ? 'Redo' : 'Undo';
  return key === 'y' ? 'Redo' : '';
}

/** @param {App} app */
export function listenForShortcuts(app) {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]')) return;
    if (isTyping(event)) {
      if (event.key === 'Escape' && event.target instanceof HTMLElement) event.target.blur();
      return;
    }
    const shortcut = app.view?.keys?.[nameOf(event)];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}
