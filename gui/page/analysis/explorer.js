// What the page asks the explorer, and its index of the library's positions.

import { LastingChannel, ask } from '../client/requests.js';
import { SIDES, lineKey } from '../game/notation.js';
import { mainLineOf } from '../library/format.js';

/** @import { Position } from '../client/referee.js' */
/** @import { PerSide, Result, Side, Variant } from '../game/notation.js' */
/** @import { SavedGame } from '../library/format.js' */
/** @import { Library } from '../library/library.js' */

/** @typedef {{games: number, wins: number, draws: number, losses: number, score: number | null}} Counts */

/**
 * @typedef {object} Exploration Results are for the side that acts.
 * @property {Counts} total
 * @property {(Counts & {action: string})[]} actions The most played first.
 * @property {(string | null)[]} next For each line that was sent: its action, empty at its end, or null.
 */

/**
 * @typedef {Pick<SavedGame, 'id' | 'names' | 'date' | 'variant' | 'start' | 'result'> & Keys} IndexedGame
 * @typedef {object} Keys
 * @property {string[]} actions
 * @property {Int32Array} keys Of the start, and of the position after each action.
 * @property {PerSide<string>} players Equal for two spellings of one name.
 */

/** @typedef {{game: IndexedGame, actionCount: number, action: string}} Visit */
/** @typedef {{variant: Variant, start: string, actions: string, result: Result, count: number}} Line */

const GAMES_IN_A_MESSAGE = 500;
const LOW_BITS = 0xfff;

// What every step through a game asks.
const keysChannel = new LastingChannel('explorer-position');
const exploreChannel = new LastingChannel('explore');

export function closeExplorer() {
  keysChannel.close();
  exploreChannel.close();
}

/** @param {Position} position */
const about = ({ variant, text }) => ({ variant, start: text });

/** @returns {Promise<{shares: Record<string, number>, summary: string}>} */
export const askPlacements = () => ask('placements', '{}');

/**
 * @param {Position} position
 * @param {Line[]} [lines] Without them, Ringside's own games are explored.
 * @returns {Promise<Exploration>}
 */
export const explore = (position, lines) => exploreChannel.ask({ ...about(position), lines });

/**
 * The rest of a game that reaches the position, turned to fit it.
 * @param {Position} position
 * @param {IndexedGame} game
 * @returns {Promise<string[]>}
 */
export const continuationOf = (position, { variant, start, actions }) =>
  ask(
    'continuation',
    JSON.stringify({ ...about(position), game: { variant, start, actions: lineKey(actions) } }),
  );

/**
 * Gives a function that finds where a game first has one of these keys, or -1. It sees every key of the library at
 * each step, so a table of their low bits turns nearly all of them away.
 * @param {number[]} wanted A position's key in each orientation.
 */
function finderOf(wanted) {
  const isNear = new Uint8Array(LOW_BITS + 1);
  for (const key of wanted) isNear[key & LOW_BITS] = 1;
  return (/** @type {Int32Array} */ keys) => {
    for (let index = 0; index < keys.length; ++index) {
      const key = keys[index] ?? 0;
      if (isNear[key & LOW_BITS] && wanted.includes(key)) return index;
    }
    return -1;
  };
}

export class LibraryIndex {
  /** @type {Map<string, IndexedGame>} */
  #games = new Map();
  /** @type {Set<string> | null} Null until the whole library has been read. */
  #staleIds = null;
  #updated = Promise.resolve();
  #library;

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
    library.listen((news) => {
      if (news.kind === 'changed' && !news.isSlight) for (const id of news.ids) this.#staleIds?.add(id);
    });
  }

  /** Takes in what has changed in the library. */
  update() {
    this.#updated = this.#updated
      .catch(() => {})
      .then(async () => {
        const ids = this.#staleIds && [...this.#staleIds];
        this.#staleIds = new Set();
        try {
          const games = await (ids ? this.#library.getMany(ids) : this.#library.games());
          for (const id of ids ?? [...this.#games.keys()]) this.#games.delete(id);
          await this.#add(games.filter((game) => !game.deleted && game.last > 0));
        } catch (error) {
          this.#staleIds = null;
          throw error;
        }
      });
    return this.#updated;
  }

  /** Each player's key and name, those with the most games first. */
  players() {
    /** @type {Map<string, {key: string, name: string, games: number}>} */
    const players = new Map();
    for (const { names, players: keys } of this.#games.values()) {
      for (const side of SIDES) {
        const player = players.get(keys[side]) ?? { key: keys[side], name: names[side], games: 0 };
        ++player.games;
        if (player.key) players.set(player.key, player);
      }
    }
    return [...players.values()].sort((one, other) => other.games - one.games);
  }

  /**
   * @param {Position} position
   * @param {{player: string, sides: Side[]}} filter A player's key, or empty for everyone.
   * @returns {Promise<Exploration & {visits: Visit[]}>} The latest games first.
   */
  async explore(position, { player, sides }) {
    const find = finderOf(await keysChannel.ask(about(position)));
    /** @type {Map<string, {line: Line, games: IndexedGame[], actionCount: number}>} Many games begin alike. */
    const groups = new Map();
    for (const game of this.#games.values()) {
      if (player && !sides.some((side) => game.players[side] === player)) continue;
      const actionCount = find(game.keys);
      if (actionCount < 0) continue;
      const { variant, start, result } = game;
      const actions = lineKey(game.actions.slice(0, actionCount + 1));
      const name = `${variant} ${start} ${result} ${actions}`;
      const group = groups.get(name) ?? {
        line: { variant, start, result, actions, count: 0 },
        games: [],
        actionCount,
      };
      group.line.count = group.games.push(game);
      groups.set(name, group);
    }
    const sent = [...groups.values()];
    const exploration = await explore(
      position,
      sent.map(({ line }) => line),
    );
    const visits = sent.flatMap(({ games, actionCount }, index) => {
      const action = exploration.next[index] ?? null;
      return action === null ? [] : games.map((game) => ({ game, actionCount, action }));
    });
    visits.sort(
      ({ game: one }, { game: other }) => Number(one.date < other.date) - Number(one.date > other.date),
    );
    return { ...exploration, visits };
  }

  /** @param {SavedGame[]} games */
  async #add(games) {
    for (let first = 0; first < games.length; first += GAMES_IN_A_MESSAGE) {
      const batch = games.slice(first, first + GAMES_IN_A_MESSAGE).map((game) => {
        const { id, names, date, variant, start, result } = game;
        return { id, names, date, variant, start, result, actions: mainLineOf(game) };
      });
      const lines = batch.map((game) => ({ ...game, actions: lineKey(game.actions) }));
      /** @type {{keys: number[], players: PerSide<string>}[]} */
      const answers = await ask('explorer-index', JSON.stringify({ games: lines }));
      answers.forEach(({ keys, players }, index) => {
        const game = batch[index];
        if (game) this.#games.set(game.id, { ...game, players, keys: Int32Array.from(keys) });
      });
    }
  }
}
