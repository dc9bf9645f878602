// The dialog of settings, which apply at once.

import { html } from '../dom.js';
import { field, numberChoices, openDialog, range, select, toggle } from './controls.js';

/** @import { App } from '../app.js' */

const HASH_SIZES = [16, 64, 256, 1024];

/** @param {App} app */
export function openSettings(app) {
  const { settings, setup } = app;
  const themes = select(
    [
      ['system', 'As the system'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ],
    settings.theme,
    (theme) => app.configure({ theme }),
  );
  const sizes = numberChoices(
    HASH_SIZES.filter((size) => size <= setup.limits.hash),
    (size) => `${size} MiB`,
  );
  const counts = numberChoices(range(1, Math.min(navigator.hardwareConcurrency, setup.limits.threads)));
  openDialog('Settings', [
    field('Theme', themes),
    toggle('Animate moves', settings.animate, (animate) => app.configure({ animate })),
    toggle('Warn me before a blunder', settings.warnOfBlunders, (warnOfBlunders) =>
      app.configure({ warnOfBlunders }),
    ),
    html(
      'div',
      { class: 'pair' },
      field(
        'Ringside’s memory',
        select(sizes, settings.hash, (hash) => app.configure({ hash: Number(hash) })),
      ),
      field(
        'Ringside’s threads',
        select(counts, settings.threads, (threads) => app.configure({ threads: Number(threads) })),
      ),
    ),
  ]);
}
