// Opening links: in the address, or pasted on the page.

import { messageOf } from '../game/wording.js';
import { viewInAddress } from '../parts/frame.js';
import { toast } from '../parts/notices.js';
import { readRecords, writeRecord } from '../server/requests.js';
import { fromFragment, isLink } from './format.js';

/** @import { App } from '../app.js' */
/** @import { GameRecord } from '../server/requests.js' */

const LARGEST_PASTED_LINK = 2 ** 16;

/**
 * Tells whether the link was good. A bad one changes nothing.
 * @param {App} app
 * @param {string} fragment
 */
async function openLink(app, fragment) {
  try {
    // As a record it is checked, and becomes the same game that importing it would give.
    const text = await writeRecord(/** @type {GameRecord} */ (fromFragment(fragment)), 'official');
    const { games, errors } = await readRecords(new Blob([text]));
    if (!games[0]) throw new Error(errors[0]);
    await app.openRecord(games[0]);
    return true;
  } catch (error) {
    toast(`This link cannot be opened: ${messageOf(error)}.`, 'error');
    return false;
  }
}

/**
 * Shows the view or the link that is in the address, and any link that is put there later. A link then leaves
 * the address, so that a reload keeps what has been done since.
 * @param {App} app
 */
export async function followAddress(app) {
  const takeLink = (/** @type {string} */ replacement) => {
    const { hash } = location;
    history.replaceState(null, '', replacement);
    return hash;
  };
  const onChange = (/** @type {HashChangeEvent} */ event) => {
    if (!isLink(location.hash)) return;
    event.stopImmediatePropagation();
    void openLink(app, takeLink(event.oldURL));
  };
  addEventListener('hashchange', onChange, { capture: true });
  if (!isLink(location.hash)) app.show(viewInAddress());
  else if (!(await openLink(app, takeLink('#analyse')))) app.show('play');
}

/**
 * Tells whether what was pasted is a link, to this board or to any other.
 * @param {App} app
 * @param {Blob} content
 */
export async function openIfLink(app, content) {
  if (content.size > LARGEST_PASTED_LINK) return false;
  const fragment = /^(?:https?:[^\s#]*)?(#\S*)$/.exec((await content.text()).trim())?.[1] ?? '';
  if (!isLink(fragment)) return false;
  await openLink(app, fragment);
  return true;
}
