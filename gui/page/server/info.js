// Reading an engine's `info` lines.

/**
 * @typedef {object} Info Scores are for the side that acts.
 * @property {number} rank 1 for the best line.
 * @property {number | null} depth
 * @property {number | null} nodesPerSecond
 * @property {number | null} centipoints
 * @property {number | null} mate
 * @property {number | null} expected The expected result, from 0 to 1.
 * @property {string[]} actions
 */

// A score of 100 stands for an expected result of 75%: odds of three to one.
const ODDS_PER_HUNDRED = 3;

/**
 * @param {number | null} centipoints
 * @param {number | null} mate
 */
function expectedResult(centipoints, mate) {
  if (mate !== null) return mate > 0 ? 1 : 0;
  return centipoints === null ? null : 1 / (1 + ODDS_PER_HUNDRED ** (-centipoints / 100));
}

/**
 * Nothing for a line that has neither a score nor actions, or only a bound.
 * @param {string} line
 * @returns {Info | null}
 */
export function parseInfo(line) {
  const words = line.toLowerCase().split(/\s+/);
  if (words[0] !== 'info' || words.some((word) => ['string', 'lowerbound', 'upperbound'].includes(word)))
    return null;
  const numberAfter = (/** @type {string} */ name) => {
    const value = words.includes(name) ? Number(words[words.indexOf(name) + 1]) : NaN;
    return Number.isFinite(value) ? value : null;
  };
  const centipoints = numberAfter('cp') ?? numberAfter('score');
  const mate = numberAfter('mate');
  const expected = expectedResult(centipoints, mate);
  const actions = words.includes('pv') ? words.slice(words.indexOf('pv') + 1) : [];
  if (expected === null && actions.length === 0) return null;
  const rank = numberAfter('multipv') ?? 1;
  return {
    rank,
    depth: numberAfter('depth'),
    nodesPerSecond: numberAfter('nps'),
    centipoints,
    mate,
    expected,
    actions,
  };
}
