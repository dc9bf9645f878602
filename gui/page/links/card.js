// Links to the current game and position.

import { html } from '../dom.js';
import { button, buttonRow, field } from '../parts/controls.js';
import { toast } from '../parts/notices.js';
import { hasServer } from '../server/socket.js';
import { toFragment } from './format.js';

/** @import { App } from '../app.js' */

/** @param {HTMLInputElement} link */
async function copy(link) {
  link.select();
  // A page on plain HTTP has no clipboard.
  if (!navigator.clipboard) return toast('The link is selected: copy it with the browser’s own command.');
  await navigator.clipboard.writeText(link.value);
  toast('Copied.');
}

export class LinkCard {
  #game = html('input', { readonly: true });
  #position = html('input', { readonly: true });
  element = html(
    'section',
    { class: 'card' },
    html('h2', {}, 'Share'),
    html(
      'p',
      { class: 'muted' },
      'A link holds the main line, without comments or variations. ',
      hasServer() && 'Paste it on any Ringside board, or put it after the address of a Ringside site.',
    ),
    field('Link to the game', this.#game),
    field('Link to the position', this.#position),
    buttonRow(
      button('Copy the game’s link', () => copy(this.#game)),
      button('Copy the position’s link', () => copy(this.#position)),
    ),
  );
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  refresh() {
    const { game } = this.#app;
    const record = game.toRecord();
    // The server's address is of no use to anyone else, and holds its token.
    const site = hasServer() ? '' : location.origin + location.pathname;
    this.#game.value = site + toFragment(record);
    this.#position.value =
      site +
      toFragment({
        variant: record.variant,
        start: game.cursor.position.text,
        ...{ names: { white: '', black: '' }, actions: [], result: 'none', termination: '' },
      });
  }
}
