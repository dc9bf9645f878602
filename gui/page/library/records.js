// Between the library's games and the records that the server reads and writes.

import { idFor } from '../game/ids.js';
import { lengthOfOpening, lineAsNodes } from '../game/notation.js';
import { VERSION, mainLineOf, verdictOf, workOf } from './format.js';

/** @import { GameRecord, RecordNode } from '../client/requests.js' */
/** @import { Result } from '../game/notation.js' */
/** @import { Remarks, SavedGame } from './format.js' */

// A record has one result, which is the main line's. How another line ended is the last line of its comment.
const VERDICT_COMMENT = /\s?\[%result (1-0|0-1|1\/2-1\/2) ?(.*)\]$/;
/** @type {[Result, string][]} */
const RESULT_TEXTS = [
  ['p1win', '1-0'],
  ['p2win', '0-1'],
  ['draw', '1/2-1/2'],
];

/** @param {Remarks} remarks */
function commentWithVerdict({ comment, verdict }) {
  const text = RESULT_TEXTS.find(([result]) => result === verdict?.result)?.[1];
  const ending = text && `[%result ${`${text} ${verdict?.termination}`.trim()}]`;
  return [comment, ending].filter(Boolean).join('\n');
}

/** @returns {Remarks} */
function remarksIn(comment = '') {
  const [, text, termination = ''] = VERDICT_COMMENT.exec(comment) ?? [];
  const result = RESULT_TEXTS.find(([, each]) => each === text)?.[0];
  return {
    comment: comment.replace(VERDICT_COMMENT, '') || undefined,
    ...(result && { verdict: { result, termination } }),
  };
}

/**
 * The same record always gets the same id.
 * @param {GameRecord} record
 * @returns {SavedGame}
 */
export function savedFromRecord(record) {
  const { names, variant, start, actions, result, termination, date = '', time, date_text, tags } = record;
  /** @type {RecordNode[]} */
  const tree = record.nodes ?? lineAsNodes(actions);
  const nodes = tree.map((node) => ({ ...node, ...remarksIn(node.comment) }));
  const root = remarksIn(record.comment);
  let last = 0;
  for (const action of actions)
    last = 1 + nodes.findIndex((node) => node.parent === last && node.action === action);
  if (result !== 'none') Object.assign(nodes[last - 1] ?? root, { verdict: { result, termination } });
  const saved = {
    ...{ version: VERSION, id: '', variant, start, root, nodes, last, result, names, date },
    ...{ players: null, clock: null, isPaused: false, cursor: last, flipped: false, reviews: {} },
    // The page only hands these back.
    data: time || date_text || tags?.length ? { record: { time, date_text, tags } } : {},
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
  const commentOf = (/** @type {Remarks} */ remarks, /** @type {number} */ number) =>
    number === saved.last ? (remarks.comment ?? '') : commentWithVerdict(remarks);
  return {
    ...saved.data.record,
    ...{ names, variant, start, result, date },
    actions,
    opening: lengthOfOpening(saved.opening, actions),
    termination: verdictOf(saved)?.termination ?? '',
    comment: commentOf(saved.root, 0),
    nodes: saved.nodes.map((node, index) => {
      const { parent, action, annotation } = node;
      return { parent, action, annotation, comment: commentOf(node, index + 1) };
    }),
  };
}
