// A player's record with the puzzles, and the choice of the next one. Plain data in, plain data out.

/** @import { Puzzle } from './requests.js' */

export const VERSION = 1;

/** @typedef {'solved' | 'missed' | 'skipped'} Outcome A wrong action or a hint makes a miss. */

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Outcome>} outcomes By position, the latest last.
 * @property {number} level Wanted of the next puzzle.
 * @property {number} trend Where to look if that level has none: 1 above, -1 below, 0 the nearest.
 * @property {number} streak Solved in a row.
 * @property {{position: string, isCounted: boolean} | null} current Only the first outcome of a sitting counts.
 */

/**
 * @param {any} stored
 * @returns {Progress}
 */
export function readProgress(stored) {
  const isWhole =
    stored?.version === VERSION &&
    stored.outcomes instanceof Object &&
    [stored.level, stored.trend, stored.streak].every(Number.isFinite);
  return isWhole ? stored : { version: VERSION, outcomes: {}, level: 1, trend: 0, streak: 0, current: null };
}

/**
 * @param {Progress} progress
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 * @returns {Progress}
 */
export function withOutcome(progress, { position, level }, outcome) {
  const { current } = progress;
  if (current?.position === position && current.isCounted) return progress;
  const others = Object.entries(progress.outcomes).filter(([each]) => each !== position);
  const best = progress.outcomes[position] === 'solved' ? 'solved' : outcome;
  const noted = {
    ...progress,
    outcomes: { ...Object.fromEntries(others), [position]: best },
    current: { position, isCounted: true },
  };
  if (outcome === 'skipped') return noted;
  const trend = outcome === 'solved' ? 1 : -1;
  return { ...noted, level: level + trend, trend, streak: outcome === 'solved' ? progress.streak + 1 : 0 };
}

/**
 * Of the level nearest the one wanted: a new puzzle, or else the unsolved or the solved one that was met longest ago.
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles At least one.
 * @returns {Puzzle}
 */
export function chooseNext({ outcomes, level, trend, current }, puzzles) {
  const ages = new Map(Object.keys(outcomes).map((position, index) => [position, index]));
  /** @type {((puzzle: Puzzle) => number)[]} What matters most comes first, and less is better. */
  const costs = [
    (puzzle) => Number(puzzle.position === current?.position),
    (puzzle) => Number((puzzle.level - level) * trend < 0),
    (puzzle) => Math.abs(puzzle.level - level),
    (puzzle) => Number(outcomes[puzzle.position] === 'solved'),
    (puzzle) => ages.get(puzzle.position) ?? -1,
  ];
  // A level that is used up gives way to its neighbours, unless the player has asked for it.
  const unsolved = puzzles.filter(
    ({ position }) => outcomes[position] !== 'solved' && position !== current?.position,
  );
  const fresh = unsolved.filter(({ position }) => !ages.has(position));
  const pool = trend === 0 ? puzzles : ([fresh, unsolved].find((each) => each.length > 0) ?? puzzles);
  const compare = (/** @type {Puzzle} */ one, /** @type {Puzzle} */ other) =>
    costs.map((cost) => cost(one) - cost(other)).find(Boolean) ?? 0;
  return pool.reduce((best, each) => (compare(each, best) < 0 ? each : best));
}

/**
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles
 */
export const countSolved = ({ outcomes }, puzzles) =>
  puzzles.filter(({ position }) => outcomes[position] === 'solved').length;

/** @type {Outcome[]} From the worst to the best. */
const OUTCOMES = ['skipped', 'missed', 'solved'];

/**
 * @param {Outcome | undefined} one
 * @param {Outcome} other
 */
const betterOutcome = (one, other) => (one && OUTCOMES.indexOf(one) > OUTCOMES.indexOf(other) ? one : other);

/**
 * Two stored copies as one. Each puzzle keeps its better outcome, and the level and the streak are those of the
 * copy that has tried more puzzles. What a later Ringside stored is left as it is.
 * @param {any} stored
 * @param {any} restored
 * @returns {Progress}
 */
export function mergeProgress(stored, restored) {
  if (!stored || stored.version > VERSION) return stored ?? restored;
  const [here, there] = [readProgress(stored), readProgress(restored)];
  const tried = (/** @type {Progress} */ { outcomes }) =>
    Object.values(outcomes).filter((outcome) => outcome !== 'skipped').length;
  const outcomes = { ...there.outcomes };
  for (const [position, outcome] of Object.entries(here.outcomes))
    outcomes[position] = betterOutcome(outcomes[position], outcome);
  return { ...(tried(there) > tried(here) ? there : here), outcomes };
}
