// Between the library's games and the records that the server reads and writes.

import { idFor } from '../game/ids.js';
import { lengthOfOpening, lineKey } from '../game/notation.js';
import { VERSION, mainLineOf, verdictOf, workOf } from './format.js';

/** @import { GameRecord } from '../client/requests.js' */
/** @import { SavedGame } from './format.js' */

/**
 * The same record always gets the same id.
 * @param {GameRecord} record
 * @returns {SavedGame}
 */
export function savedFromRecord(record) {
  const { names, variant, start, actions, result, termination, date = '', comment } = record;
  const tree = record.nodes ?? actions.map((action, parent) => ({ parent, action, comment: '' }));
  const nodes = tree.map((node) => ({ ...node, comment: node.comment || undefined }));
  const root = { comment: comment || undefined };
  let last = 0;
  for (const action of actions)
    last = 1 + nodes.findIndex((node) => node.parent === last && node.action === action);
  if (result !== 'none') Object.assign(nodes[last - 1] ?? root, { verdict: { result, termination } });
  const saved = {
    ...{ version: VERSION, id: '', variant, start, root, nodes, last, result, names, date },
    ...{ players: null, clock: null, isPaused: false, cursor: last, flipped: false, reviews: {}, data: {} },
    opening: actions.slice(0, record.opening ?? 0),
    // A bare position is there to be played on.
    isOpenEnded: actions.length === 0,
  };
  return { ...saved, id: idFor(workOf(saved)) };
}

/**
 * @param {SavedGame} saved
 * @returns {GameRecord}
 */
export function recordOf(saved) {
  const { names, variant, start, result, date } = saved;
  const actions = mainLineOf(saved);
  return {
    ...{ names, variant, start, result, date },
    actions,
    opening: lengthOfOpening(saved.opening, actions),
    termination: verdictOf(saved)?.termination ?? '',
    comment: saved.root.comment ?? '',
    nodes: saved.nodes.map(({ parent, action, comment }) => ({ parent, action, comment })),
  };
}

/**
 * Whether a game of the library is still a record's game, whatever has been added to it.
 * @param {SavedGame} stored
 * @param {SavedGame} fresh
 */
export const isSameGame = (stored, fresh) =>
  lineKey(mainLineOf(stored)) === lineKey(mainLineOf(fresh)) && stored.result === fresh.result;
