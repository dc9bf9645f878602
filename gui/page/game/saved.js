// A game as plain data, for the browser's storage. Later releases must read every earlier version.

import { Clock } from './clock.js';
import { Game } from './game.js';

/** @import { TimeControl } from './clock.js' */
/** @import { Player, Verdict } from './game.js' */
/** @import { PerSide, Result, Variant } from './notation.js' */
/** @import { Referee } from '../server/referee.js' */
/** @import { Review } from '../server/requests.js' */

const VERSION = 1;

/**
 * @typedef {object} SavedGame Nodes are numbered from 1 in their order here, and the start is 0.
 * @property {number} version
 * @property {string} id
 * @property {Variant} variant
 * @property {string} start
 * @property {{parent: number, action: string, times?: PerSide<number>}[]} nodes
 * @property {number} last
 * @property {number} cursor
 * @property {PerSide<string>} names
 * @property {PerSide<Player> | null} players
 * @property {{control: TimeControl, times: PerSide<number>} | null} clock
 * @property {Verdict | null} verdict
 * @property {Review | null} review
 * @property {boolean} flipped
 * @property {{result: Result, turns: number}} summary For listing the game without replaying it.
 */

/**
 * @param {Game} game
 * @returns {SavedGame}
 */
export function toSaved(game) {
  const { id, variant, names, players, clock, verdict, review, flipped } = game;
  const nodes = game.root.subtree();
  return {
    version: VERSION,
    ...{ id, variant, names, players, verdict, review, flipped },
    start: game.root.position.text,
    nodes: nodes.slice(1).map(({ parent, action, times }) => {
      return { parent: nodes.indexOf(parent ?? game.root), action, times: times ?? undefined };
    }),
    last: nodes.indexOf(game.last),
    cursor: nodes.indexOf(game.cursor),
    clock: clock && { control: clock.control, times: clock.times() },
    summary: { result: game.result, turns: game.last.turn - game.root.turn },
  };
}

/**
 * @param {Referee} referee
 * @param {SavedGame} saved
 */
export async function fromSaved(referee, saved) {
  if (saved.version !== VERSION)
    throw new Error(`it is of version ${saved.version}, and this page reads ${VERSION}`);
  const { id, variant, start, names, players, clock, verdict, review, flipped } = saved;
  /** @type {string[][]} */
  const lines = [[]];
  for (const { parent, action } of saved.nodes) lines.push([...itemAt(lines, parent), action]);
  const positions = await Promise.all(lines.map((line) => referee.position(variant, start, line)));

  const game = new Game(itemAt(positions, 0));
  const nodes = [game.root];
  for (const { parent, action, times } of saved.nodes) {
    const node = itemAt(nodes, parent).add(action, itemAt(positions, nodes.length));
    node.times = times ?? null;
    nodes.push(node);
  }
  game.last = itemAt(nodes, saved.last);
  game.cursor = itemAt(nodes, saved.cursor);
  game.clock = clock && new Clock(clock.control, clock.times);
  return Object.assign(game, { id, names, players, verdict, review, flipped });
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 */
function itemAt(items, index) {
  const item = items[index];
  if (item === undefined) throw new Error('it is damaged');
  return item;
}
