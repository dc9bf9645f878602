// A game or a position in an address's fragment, which a browser sends to no host. docs/site.md has the format.
// Later releases must read every earlier version.

import { readRecords, writeRecord } from '../client/requests.js';
import { hasServer } from '../client/socket.js';
import { html } from '../dom.js';
import { EMPTY_BOARD } from '../game/notation.js';
import { messageOf } from '../game/wording.js';
import { button, buttonRow, field } from '../parts/controls.js';
import { copyFrom, toast } from '../parts/notices.js';

/** @import { App } from '../app.js' */
/** @import { GameRecord } from '../client/requests.js' */

/**
 * @typedef {Pick<GameRecord, 'names' | 'variant' | 'start' | 'actions' | 'result' | 'termination' | 'date'>} LinkedGame
 */

const VERSION = '1';
const MAX_LENGTH = 10_000;
const LARGEST_PASTED_LINK = 2 ** 16;
const DEFAULTS = {
  variant: 'standard',
  white: '',
  black: '',
  date: '',
  result: 'none',
  termination: '',
  position: EMPTY_BOARD,
  moves: '',
};

/** @param {string} fragment With its "#". */
export const isLink = (fragment) => fragment.startsWith('#link');

/** @param {LinkedGame} game */
function toFragment({ names, variant, start, actions, result, termination, date = '' }) {
  const { white, black } = names;
  const values = {
    variant,
    white,
    black,
    date,
    result,
    termination,
    position: start,
    moves: actions.join(' '),
  };
  const defaults = new Map(Object.entries(DEFAULTS));
  const fields = Object.entries(values).filter(([name, value]) => value !== defaults.get(name));
  // A game that has lost its last actions is still legal, so only a mark at the end shows that it is whole.
  return `#${new URLSearchParams([['link', VERSION], ...fields])}&end`.replaceAll('%2F', '/');
}

/**
 * Fails, with the cause, if the link's form is wrong. Whether the game is legal is for the referee to say.
 * @param {string} fragment
 */
function fromFragment(fragment) {
  if (fragment.length > MAX_LENGTH) throw new Error(`it is over ${MAX_LENGTH} characters long`);
  // A link at the end of a sentence often takes the punctuation with it.
  const fields = new URLSearchParams(fragment.slice(1).replace(/[.,;:!?)\]>'"]+$/, ''));
  const version = fields.get('link') ?? '';
  if (/^\d+$/.test(version) && version !== VERSION)
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  if (version !== VERSION) throw new Error('its start is damaged');
  if (!fields.has('end')) throw new Error('it has been cut short, since it does not finish with “&end”');
  const names = [...fields.keys()];
  for (const [index, name] of names.entries()) {
    if (!['link', 'end', ...Object.keys(DEFAULTS)].includes(name))
      throw new Error(`it has an unknown part, “${name.slice(0, 20)}”`);
    if (names.indexOf(name) !== index) throw new Error(`it has “${name}” twice`);
  }
  const { white, black, position, moves, ...rest } = { ...DEFAULTS, ...Object.fromEntries(fields) };
  const { variant, result, termination, date } = rest;
  const actions = moves.split(' ').filter(Boolean);
  return /** @type {LinkedGame} */ ({
    ...{ variant, result, termination, date, actions },
    names: { white, black },
    start: position,
  });
}

/**
 * Tells whether the link was good. A bad one changes nothing.
 * @param {App} app
 * @param {string} fragment
 */
export async function openLink(app, fragment) {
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
      button('Copy the game’s link', () => copyFrom(this.#game)),
      button('Copy the position’s link', () => copyFrom(this.#position)),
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
