// A game or a position in an address's fragment, which a browser sends to no host. docs/site.md has the format.
// Later releases must read every earlier version.

import { EMPTY_BOARD } from '../game/notation.js';

/** @import { GameRecord } from '../server/requests.js' */

/**
 * @typedef {Pick<GameRecord, 'names' | 'variant' | 'start' | 'actions' | 'result' | 'termination'>} LinkedGame
 */

const VERSION = '1';
const MAX_LENGTH = 10_000;
const DEFAULTS = {
  variant: 'standard',
  white: '',
  black: '',
  result: 'none',
  termination: '',
  position: EMPTY_BOARD,
  moves: '',
};

/** @param {string} fragment With its "#". */
export const isLink = (fragment) => fragment.startsWith('#link');

/** @param {LinkedGame} game */
export function toFragment({ names, variant, start, actions, result, termination }) {
  const { white, black } = names;
  const values = { variant, white, black, result, termination, position: start, moves: actions.join(' ') };
  const defaults = new Map(Object.entries(DEFAULTS));
  const fields = Object.entries(values).filter(([name, value]) => value !== defaults.get(name));
  // A game that has lost its last actions is still legal, so only a mark at the end shows that it is whole.
  return `#${new URLSearchParams([['link', VERSION], ...fields])}&end`.replaceAll('%2F', '/');
}

/**
 * Fails, with the cause, if the link's form is wrong. Whether the game is legal is for the referee to say.
 * @param {string} fragment
 */
export function fromFragment(fragment) {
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
  const { variant, result, termination } = rest;
  const actions = moves.split(' ').filter(Boolean);
  return /** @type {LinkedGame} */ ({
    ...{ variant, result, termination, actions },
    names: { white, black },
    start: position,
  });
}
