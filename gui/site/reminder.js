// A browser may erase a site's storage: any browser when space is short, and Safari after a week without a visit.
// So once there is something to lose, the page offers ways to keep it.

import { html } from '../page/dom.js';
import { saveLibrary } from '../page/files/library-file.js';
import { onStateChange, readItem, writeItem } from '../page/library/state.js';
import { button } from '../page/parts/controls.js';
import { toast } from '../page/parts/notices.js';

/** @import { App } from '../page/app.js' */
/** @import { Entry } from '../page/library/format.js' */

const QUIET_MS = 7 * 24 * 3600_000;
// About three puzzles, or all the exercises.
const PROGRESS_WORTH_KEEPING = 6;
const MOVES_WORTH_KEEPING = 20;

const isInstalled = matchMedia('(display-mode: standalone)').matches;
// Every browser on an iPhone is WebKit, which erases whatever persist() has answered, unless the app is installed.
const isWebKit = navigator.vendor.startsWith('Apple');

/** @type {(Event & {prompt?: () => unknown}) | undefined} */
let installation;
addEventListener('beforeinstallprompt', (event) => (installation = event));

/** @param {Entry} entry An imported game is still in its file. */
const isWorthKeeping = ({ isPlayedHere, result, moves, comments, isReviewed }) =>
  isReviewed || comments !== '' || (isPlayedHere && (result !== 'none' || moves >= MOVES_WORTH_KEEPING));

// Firefox asks the person, so this waits for a press.
async function askToPersist() {
  if (await navigator.storage?.persist?.()) return toast('The browser will keep them.');
  throw new Error('The browser makes no promise. Install the app, or save the library.');
}

/** @param {App} app */
function remind({ library }) {
  /** @type {(label: string, run: () => unknown) => HTMLElement} */
  const answer = (label, run) =>
    button(label, async () => {
      await run();
      writeItem('localStorage', 'reminded', Date.now());
      element.remove();
    });
  const text = isWebKit
    ? 'This browser erases your games and progress after a week without a visit. Save the library, or install the app (Share, then Add to Home Screen or Dock) and restore the file there.'
    : 'This browser may erase your games and progress when it is short of space.';
  const element = html(
    'div',
    { class: 'reminder', role: 'status' },
    text,
    !isWebKit && answer('Ask it to keep them', askToPersist),
    installation && answer('Install the app', () => installation?.prompt?.()),
    answer('Save the library', () => saveLibrary(library)),
    answer('Not now', () => {}),
  );
  document.body.prepend(element);
}

/** @param {App} app */
export async function remindOfErasure(app) {
  const isSafe = isInstalled
    ? isWebKit || (await navigator.storage?.persist?.())
    : !isWebKit && (await navigator.storage?.persisted?.());
  if (isSafe || Date.now() < Number(readItem('localStorage', 'reminded')) + QUIET_MS) return;
  let [isDue, progress] = [true, 0];
  const consider = async () => {
    const isPlaying = app.view === app.views.play && app.game.result === 'none';
    if (!isDue || isPlaying) return;
    const entries = await app.library.list().catch(() => []);
    if (!isDue || (progress < PROGRESS_WORTH_KEEPING && !entries.some(isWorthKeeping))) return;
    isDue = false;
    remind(app);
  };
  app.library.listen((news) => news.kind === 'changed' && !news.isSlight && consider());
  onStateChange(() => ++progress && consider());
  await consider();
}
