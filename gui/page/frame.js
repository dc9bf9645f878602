// What is around the views: the bar at the top, the address that remembers the view, and the keyboard.

import { serverAddress } from './client/socket.js';
import { fill, html, isTextField } from './dom.js';
import { isLink, openLink } from './files/links.js';
import { iconButton } from './parts/controls.js';
import { openSettings } from './parts/settings.js';
import { TABS } from './tabs.js';

/** @import { App } from './app.js' */

function viewInAddress() {
  return TABS.find(({ name }) => location.hash === `#${name}`)?.name ?? 'play';
}

/** @param {App} app */
export function buildFrame(app) {
  const tabs = TABS.flatMap(({ name, title }) => (title ? html('a', { href: `#${name}` }, title) : []));
  const logo = html('img', { src: serverAddress('icon.svg').href, alt: '' });
  const header = html(
    'header',
    {},
    html('h1', {}, logo, html('span', {}, 'Ringside')),
    html('nav', {}, ...tabs),
    iconButton('settings', 'Settings', () => openSettings(app)),
  );
  const main = html('main');
  document.body.prepend(header, main);

  app.onShow = (name, view) => {
    if (viewInAddress() !== name) history.pushState(null, '', `#${name}`);
    for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${name}` ? 'page' : null;
    main.dataset.game = app.game.id;
    // Putting it in again would take the focus from it.
    if (view.element.parentNode !== main) fill(main, view.element);
    scrollTo(0, 0);
  };
  for (const tab of tabs) {
    // The browser's own handling would change the view a moment after the click.
    tab.addEventListener('click', (event) => {
      event.preventDefault();
      if (!tab.ariaCurrent) app.show(tab.hash.slice(1));
    });
  }
}

/**
 * Shows the view or the link that is in the address, now and whenever that changes. A link then leaves the
 * address, so that a reload keeps what has been done since.
 * @param {App} app
 */
export async function followAddress(app) {
  const takeLink = (/** @type {string} */ replacement) => {
    const { hash } = location;
    history.replaceState(null, '', replacement);
    return hash;
  };
  addEventListener('hashchange', (event) => {
    if (isLink(location.hash)) void openLink(app, takeLink(event.oldURL));
    else app.show(viewInAddress());
  });
  if (!isLink(location.hash)) app.show(viewInAddress());
  else if (!(await openLink(app, takeLink('#analyse')))) app.show('play');
}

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
    const { target, ctrlKey, metaKey } = event;
    // A list of choices has a use for plain keys.
    if (isTextField(target) || (target instanceof HTMLSelectElement && !ctrlKey && !metaKey)) {
      if (event.key === 'Escape' && target instanceof HTMLElement) target.blur();
      return;
    }
    const shortcut = app.view?.keys?.[nameOf(event)];
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}
