// A player's record with the puzzles, and the choice of the next one. Plain data in, plain data out.

/** @import { Puzzle } from './requests.js' */

export const VERSION = 2;

/**
 * @typedef {'skipped' | 'missed' | 'helped' | 'solved'} Outcome A wrong action or a hint makes a miss, and to
 * finish after one is to be helped.
 */

/** @type {Outcome[]} From the worst to the best. */
const OUTCOMES = ['skipped', 'missed', 'helped', 'solved'];

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Outcome>} outcomes The best of each position, with the latest last.
 * @property {Puzzle[]} own Those found in the player's games. Version 1 lacks them.
 * @property {number} level Wanted of the next built-in puzzle.
 * @property {number} trend Where to look if that level has none: 1 above, -1 below, 0 the nearest.
 * @property {number} streak Solved in a row.
 * @property {{position: string, isCounted: boolean, isOwn?: boolean} | null} current Only the first outcome of
 *   an attempt moves the level and the streak.
 */

/** @param {any} value */
const isPuzzle = (value) => typeof value?.position === 'string' && Array.isArray(value.solution);

/**
 * @param {any} stored
 * @returns {Progress}
 */
export function readProgress(stored) {
  const isWhole =
    [1, VERSION].includes(stored?.version) &&
    stored.outcomes instanceof Object &&
    [stored.level, stored.trend, stored.streak].every(Number.isFinite);
  if (!isWhole)
    return { version: VERSION, outcomes: {}, own: [], level: 1, trend: 0, streak: 0, current: null };
  return { ...stored, version: VERSION, own: Array.isArray(stored.own) ? stored.own.filter(isPuzzle) : [] };
}

/**
 * @param {Outcome | undefined} one
 * @param {Outcome} other
 */
const betterOutcome = (one, other) => (one && OUTCOMES.indexOf(one) > OUTCOMES.indexOf(other) ? one : other);

/**
 * A puzzle of one's own may be of any level, so it says nothing of which level suits the player.
 * @param {Progress} progress
 * @param {Puzzle} puzzle
 * @param {Outcome} outcome
 * @returns {Progress}
 */
export function withOutcome(progress, { position, level }, outcome) {
  const { [position]: earlier, ...others } = progress.outcomes;
  const { current } = progress;
  const outcomes = { ...others, [position]: betterOutcome(earlier, outcome) };
  // A restored file or another tab has moved on, perhaps to quite another level.
  if (current && current.position !== position) return { ...progress, outcomes };
  const noted = { ...progress, outcomes, current: { ...current, position, isCounted: true } };
  if (outcome === 'skipped' || current?.isCounted) return noted;
  const streak = outcome === 'solved' ? progress.streak + 1 : 0;
  if (progress.own.some((each) => each.position === position)) return { ...noted, streak };
  if (outcome === 'solved') return { ...noted, streak, trend: 1, level: level + 1 };
  return { ...noted, streak, trend: -1, level: Math.min(level, progress.level) - 1 };
}

/**
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles Found in the player's games.
 * @returns {Progress}
 */
export function withOwn(progress, puzzles) {
  const all = new Map([...progress.own, ...puzzles].map((puzzle) => [puzzle.position, puzzle]));
  return { ...progress, own: [...all.values()] };
}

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
  const outcomes = Object.fromEntries(
    Object.entries(there.outcomes).filter(([position]) => !(position in here.outcomes)),
  );
  for (const [position, outcome] of Object.entries(here.outcomes))
    outcomes[position] = betterOutcome(there.outcomes[position], outcome);
  return { ...(tried(there) > tried(here) ? there : here), outcomes, own: withOwn(here, there.own).own };
}

/**
 * Of the level nearest the one wanted: a new puzzle, or else the unsolved or the solved one that was met longest ago.
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles At least one. Among equals, the first is taken.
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
 * Of the player's own: a new puzzle, or else the unsolved or the solved one that was met longest ago.
 * @param {Progress} progress
 * @returns {Puzzle | undefined}
 */
export function chooseOwn({ own, outcomes, current }) {
  const ages = Object.keys(outcomes);
  /** @param {Puzzle} puzzle */
  const cost = ({ position }) =>
    ages.indexOf(position) +
    ages.length * (Number(outcomes[position] === 'solved') + 2 * Number(position === current?.position));
  return [...own].sort((one, other) => cost(one) - cost(other))[0];
}

/**
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles
 * @param {Outcome} outcome
 */
export const countOf = ({ outcomes }, puzzles, outcome) =>
  puzzles.filter(({ position }) => outcomes[position] === outcome).length;
