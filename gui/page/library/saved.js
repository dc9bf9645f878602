// Between a Game and its plain data.

import { VERSION, lineTo } from './format.js';
import { Clock } from '../game/clock.js';
import { Game } from '../game/game.js';

/** @import { Remarks, SavedGame } from './format.js' */
/** @import { Referee } from '../client/referee.js' */
/** @import { GameNode } from '../game/tree.js' */

/**
 * @param {GameNode} node
 * @returns {Remarks}
 */
const remarksOf = ({ comment, verdict, times }) => ({
  ...(comment && { comment }),
  ...(verdict && { verdict }),
  ...(times && { times }),
});

/**
 * @param {Game} game
 * @returns {SavedGame}
 */
export function toSaved(game) {
  const { id, variant, result, date, opening, players, clock, isOpenEnded, isPaused, flipped, root } = game;
  const nodes = root.subtree();
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  const last = numbers.get(game.last) ?? 0;
  return {
    version: VERSION,
    ...{ id, variant, result, date, opening, players, isOpenEnded, isPaused, flipped, last },
    names: { ...game.names },
    start: root.position.text,
    root: remarksOf(root),
    nodes: nodes.slice(1).map((node) => {
      return { parent: numbers.get(node.parent ?? root) ?? 0, action: node.action, ...remarksOf(node) };
    }),
    cursor: numbers.get(game.cursor) ?? last,
    clock: clock && { control: clock.control, times: clock.times() },
    reviews: { ...game.reviews },
    data: structuredClone(game.data),
  };
}

/**
 * Asks the referee for the positions that a game lacks, and gives a function that then makes the game's tree,
 * players and cursor those of another state of it. Nodes that both states have stay the same objects.
 * @param {Referee} referee
 * @param {Game} game
 * @param {SavedGame} saved
 */
export async function prepareWork(referee, game, saved) {
  const { root } = game;
  const nodes = [Promise.resolve(root)];
  /** @type {(GameNode | undefined)[]} */
  const known = [root];
  for (const { parent, action } of saved.nodes) {
    const node = known[parent]?.knownChild(action);
    const line = node ? [] : lineTo(saved, known.length);
    // All the questions are asked at once, since waiting for each answer in turn is slow.
    const make = async () => {
      const [from = root, position] = await Promise.all([
        nodes[parent],
        referee.position(saved.variant, saved.start, line),
      ]);
      return from.childFor(action, position);
    };
    known.push(node);
    nodes.push(node ? Promise.resolve(node) : make());
  }
  const all = await Promise.all(nodes);
  return () => {
    all.forEach((node, number) => {
      const { comment = '', verdict = null, times = null } = saved.nodes[number - 1] ?? saved.root;
      Object.assign(node, { comment, verdict, times, children: [] });
      node.parent?.children.push(node);
    });
    const { names, date, players, isOpenEnded } = saved;
    Object.assign(game, { names: { ...names }, date, players, isOpenEnded });
    game.last = all[saved.last] ?? root;
    game.cursor = all[saved.cursor] ?? root;
  };
}

/** @param {SavedGame} saved */
export const clockOf = ({ clock }) => clock && new Clock(clock.control, clock.times);

/**
 * @param {Referee} referee
 * @param {SavedGame} saved
 */
export async function fromSaved(referee, saved) {
  const { id, opening, flipped, isPaused, reviews, data } = structuredClone(saved);
  const game = new Game(await referee.position(saved.variant, saved.start));
  (await prepareWork(referee, game, saved))();
  Object.assign(game, { id, opening, flipped, isPaused, reviews, data, clock: clockOf(saved) });
  game.saved = toSaved(game);
  return game;
}
