// What a player's reviewed games add up to: the figures of `ringside analyze --player`.

import { SIDES } from '../game/notation.js';
import { dateOf } from '../library/search.js';
import { byBadness } from '../game/review.js';

/** @import { Side } from '../game/notation.js' */
/** @import { Entry } from '../library/format.js' */
/** @import { FullTurn, Mark } from '../game/review.js' */

export const PHASES = ['placement', 'opening', 'middlegame', 'endgame'];
export const RESULTS = /** @type {const} */ (['win', 'draw', 'loss', 'unfinished']);
export const TREND_GAMES = 10;

/**
 * @typedef {object} Appearance The player's side of one game.
 * @property {Entry} entry
 * @property {Side} side
 * @property {(typeof RESULTS)[number]} result
 * @property {(FullTurn & {actionCount: number})[] | null} turns Nothing until it is reviewed; never a book's.
 */

/** @param {string} name */
export const nameKey = (name) => name.trim().toLowerCase();

/**
 * Everyone who has a name, with the most games first.
 * @param {Entry[]} entries
 */
export function playersIn(entries) {
  /** @type {Map<string, {name: string, games: number}>} */
  const players = new Map();
  for (const { names } of entries) {
    for (const [key, name] of new Map(SIDES.map((side) => [nameKey(names[side]), names[side]]))) {
      if (key) players.set(key, { name, games: (players.get(key)?.games ?? 0) + 1 });
    }
  }
  return [...players.values()].sort(
    (one, other) => other.games - one.games || one.name.localeCompare(other.name),
  );
}

/**
 * The player's games, from the earliest on. Someone who has both sides gets White.
 * @param {Entry[]} entries
 * @param {string} player
 * @returns {Appearance[]}
 */
export function appearancesIn(entries, player) {
  const byDate = [...entries].sort(
    (one, other) => dateOf(one).localeCompare(dateOf(other)) || one.added - other.added,
  );
  return byDate.flatMap((entry) => {
    const side = SIDES.find((each) => nameKey(entry.names[each]) === nameKey(player));
    if (!side || entry.moves === 0) return [];
    const [own, others] = side === 'white' ? ['p1win', 'p2win'] : ['p2win', 'p1win'];
    const result = RESULTS[[own, 'draw', others, 'none'].indexOf(entry.result)] ?? 'unfinished';
    return [{ entry, side, result, turns: null }];
  });
}

/** @param {FullTurn[]} turns */
export function tallyOf(turns) {
  const total = turns.reduce((sum, { accuracy }) => sum + (accuracy ?? 0), 0);
  return {
    turns: turns.length,
    accuracy: turns.length > 0 ? total / turns.length : null,
    count: (/** @type {Mark | string} */ mark) => turns.filter((turn) => turn.mark === mark).length,
  };
}

/** @param {Appearance[]} appearances */
const turnsIn = (appearances) => appearances.flatMap(({ turns }) => turns ?? []);

/** @param {Appearance[]} appearances */
export function habitsOf(appearances) {
  const reviewed = appearances.filter(({ turns }) => turns);
  const turns = turnsIn(reviewed);
  return {
    results: RESULTS.map((result) => ({
      result,
      count: appearances.filter((each) => each.result === result).length,
    })),
    tally: tallyOf(turns),
    phases: PHASES.map((phase) => ({ phase, ...tallyOf(turns.filter((turn) => turn.phase === phase)) })),
    history: reviewed.map((appearance, index) => ({
      ...appearance,
      accuracy: tallyOf(turnsIn([appearance])).accuracy,
      trend: tallyOf(turnsIn(reviewed.slice(Math.max(0, index + 1 - TREND_GAMES), index + 1))).accuracy,
    })),
    /** Every marked turn, from the worst on. */
    worst: reviewed
      .flatMap(({ entry, turns: own }) =>
        (own ?? []).filter(({ mark }) => mark !== 'none').map((turn) => ({ entry, turn })),
      )
      .sort((one, other) => byBadness(one.turn, other.turn)),
  };
}

/** @typedef {ReturnType<typeof habitsOf>} Habits */
