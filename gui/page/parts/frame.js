// The bar at the top, and the place of the present view. The address remembers which view that is.

import { fill, html } from '../dom.js';
import { serverAddress } from '../server/socket.js';
import { TABS } from '../tabs.js';
import { iconButton } from './controls.js';
import { openSettings } from './settings.js';

/** @import { App } from '../app.js' */

export function viewInAddress() {
  return TABS.find(({ name }) => location.hash === `#${name}`)?.name ?? 'play';
}

/** @param {App} app */
export function buildFrame(app) {
  const tabs = TABS.map(({ name, title }) => html('a', { href: `#${name}` }, title));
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
    header.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    main.dataset.game = app.game.id;
    fill(main, view.element);
    scrollTo(0, 0);
  };
  for (const tab of tabs) {
    // The browser's own handling would change the view a moment after the click.
    tab.addEventListener('click', (event) => {
      event.preventDefault();
      if (!tab.ariaCurrent) app.show(tab.hash.slice(1));
    });
  }
  addEventListener('hashchange', () => app.show(viewInAddress()));
}
