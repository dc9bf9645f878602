// The dialog of settings, which apply at once.

import { html } from '../dom.js';
import { messageOf } from '../game/wording.js';
import { Connection } from '../client/connection.js';
import { field, numberChoices, openDialog, range, select, toggle } from './controls.js';

/** @import { App } from '../app.js' */

const HASH_SIZES = [16, 64, 256, 1024];

/**
 * A choice of one of Ringside's options, which becomes a setting only once an engine has accepted it.
 * @param {App} app
 * @param {'hash' | 'threads'} setting
 * @param {[number, string][]} choices
 * @param {HTMLElement} error
 */
function optionChoice(app, setting, choices, error) {
  const element = select(choices, app.settings[setting], async (value) => {
    error.textContent = '';
    const connection = await Connection.open(0);
    try {
      const name = { hash: 'Hash', threads: 'Threads' }[setting];
      await connection.exchange([`setoption name ${name} value ${value}`, 'isready'], 'readyok');
      if (element.value === value) app.configure({ [setting]: Number(value) });
    } catch (refusal) {
      if (element.value === value) element.value = String(app.settings[setting]);
      error.textContent = `Ringside refused that: ${messageOf(refusal)}.`;
    } finally {
      connection.close();
    }
  });
  return element;
}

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
  const error = html('p', { class: 'error', role: 'alert' });
  openDialog('Settings', [
    field('Theme', themes),
    toggle('Animate moves', settings.animate, (animate) => app.configure({ animate })),
    toggle('Warn me before a blunder', settings.warnOfBlunders, (warnOfBlunders) =>
      app.configure({ warnOfBlunders }),
    ),
    html(
      'div',
      { class: 'pair' },
      field('Ringside’s memory', optionChoice(app, 'hash', sizes, error)),
      counts.length > 1 && field('Ringside’s threads', optionChoice(app, 'threads', counts, error)),
    ),
    error,
  ]);
}
