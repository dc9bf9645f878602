// Between a Game and its plain data.

import { VERSION } from './format.js';
import { Clock } from '../game/clock.js';
import { Game } from '../game/game.js';

/** @import { Remarks, SavedGame } from './format.js' */
/** @import { Referee } from '../client/referee.js' */
/** @import { GameNode } from '../game/tree.js' */

/**
 * @param {GameNode} node
 * @returns {Remarks}
 */
const remarksOf = ({ comment, annotation, verdict, times }) => ({
  ...(annotation && { annotation }),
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
 * Asks the referee for the positions, if the game lacks any, and gives a function that then makes the game's tree,
 * players and cursor those of another state of it. Nodes that both states have stay the same objects.
 * @param {Referee} referee
 * @param {Game} game
 * @param {SavedGame} saved
 */
export async function prepareWork(referee, game, saved) {
  const { root } = game;
  const all = [root];
  let positions;
  for (const { parent, action } of saved.nodes) {
    const from = all[parent] ?? root;
    let node = from.knownChild(action);
    if (!node) {
      positions ??= await referee.positions(saved.variant, saved.start, saved.nodes);
      node = from.childFor(action, positions[all.length] ?? positions[0]);
    }
    all.push(node);
  }
  return () => {
    all.forEach((node, number) => {
      const {
        comment = '',
        annotation = '',
        verdict = null,
        times = null,
      } = saved.nodes[number - 1] ?? saved.root;
      Object.assign(node, { comment, annotation, verdict, times, children: [] });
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
