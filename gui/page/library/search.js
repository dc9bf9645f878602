// Finding games by what a person types.

import { SCORE_LINES, dayOf } from '../game/wording.js';

/** @import { Entry } from './format.js' */

/**
 * Without case or accents, and with a score as a keyboard has it.
 * @param {string} text
 */
const plain = (text) =>
  text.replaceAll('½', '1/2').replaceAll('–', '-').normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * The game's own date, or else the day when it came into the library.
 * @param {Entry} entry
 */
export const dateOf = (entry) => entry.date || dayOf(entry.added);

/**
 * The games that have every word of the query in their names, date, result, ending, variant or comments.
 * @param {Entry[]} entries
 * @param {string} query
 */
export function search(entries, query) {
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  const scores = Object.values(SCORE_LINES).map(plain);
  return entries.filter((entry) => {
    const { names, result, termination, variant, isReviewed, comments } = entry;
    const state = [{ draw: 'draw', none: 'unfinished' }[String(result)], isReviewed ? 'reviewed' : ''];
    const text = plain(
      [names.white, names.black, dateOf(entry), termination, variant, ...state, comments].join('\n'),
    );
    // "1-0" is also a part of many dates.
    return words.every((word) =>
      scores.includes(word) ? word === plain(SCORE_LINES[result]) : text.includes(word),
    );
  });
}
