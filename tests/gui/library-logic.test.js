// The library's formats and rules, which need no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

import { History } from '../../gui/page/game/history.js';
import { typedActions } from '../../gui/page/game/notation.js';
import { isBackup, readBackup, writeBackup } from '../../gui/page/library/backup.js';
import { applyChange } from '../../gui/page/library/change.js';
import {
  entryOf,
  readSaved,
  reviewOf,
  verdictOf,
  withReview,
  workOf,
} from '../../gui/page/library/format.js';
import { recordOf, savedFromRecord } from '../../gui/page/library/records.js';
import { search } from '../../gui/page/library/search.js';
import { sourcePath } from './helpers/server.js';

/** @import { SavedGame } from '../../gui/page/library/format.js' */

/** @param {string} name */
const sample = (name) => readFileSync(sourcePath(`tests/samples/${name}`), 'utf8');

const OLD = JSON.parse(sample('board-game-v1.json'));
const FILE = sample('board-library-v1.json');
/** @type {[SavedGame, SavedGame]} */
const [PLAYED, IMPORTED] = JSON.parse(FILE).games;

/**
 * @param {SavedGame} game
 * @param {string} action
 */
const withVariation = (game, action) => ({ ...game, nodes: [...game.nodes, { parent: 0, action }] });

describe('a saved game', () => {
  it('is read whole from version 1', () => {
    const game = readSaved(OLD);
    assert.deepEqual([verdictOf(game), reviewOf(game), game.result], [OLD.verdict, OLD.review, 'p1win']);
    assert.deepEqual({ ...game, added: PLAYED.added, changed: PLAYED.changed, deleted: null }, PLAYED);
  });

  it('is refused, with the place, if any part is damaged', () => {
    for (const name of Object.keys(PLAYED).filter((key) => !/^(is|flipped|version)/.test(key)))
      assert.throws(() => readSaved({ ...PLAYED, [name]: true }), new RegExp(`“${name}” is damaged`));
    const deep = Array.from({ length: 100_000 }, (_, parent) => ({ parent, action: 'pass' }));
    const [first] = PLAYED.nodes;
    for (const nodes of [
      [{ parent: 1, action: 'f6' }],
      [{ parent: 0, action: 'f6\nquit' }],
      [first, first],
      deep,
    ])
      assert.throws(() => readSaved({ ...PLAYED, nodes }), /“nodes” is damaged/);
    assert.throws(() => readSaved({ ...PLAYED, version: 3 }), /version 3/);
  });

  it('goes to a record and back', () => {
    const record = recordOf(IMPORTED);
    assert.deepEqual([record.actions, record.opening, record.date], [['f6', 'e5'], 1, '2025-03-09']);
    assert.equal(workOf(savedFromRecord(record)), workOf(IMPORTED));
    assert.equal(savedFromRecord(record).id, savedFromRecord(structuredClone(record)).id);
    assert.notEqual(savedFromRecord(record).id, savedFromRecord({ ...record, date: '' }).id);
  });
});

describe('a change to a game that was changed elsewhere', () => {
  const theirs = withVariation(IMPORTED, 'a2');
  /** @param {SavedGame} after */
  const merged = (after, isAutomatic = false) =>
    applyChange(theirs, { before: IMPORTED, after, time: 5, isAutomatic });

  it('leaves their work alone if it only looks, or runs out of time', () => {
    const verdict = /** @type {const} */ ({ result: 'p2win', termination: 'time' });
    const nodes = IMPORTED.nodes.map((node, index) =>
      index + 1 === IMPORTED.last ? { ...node, verdict } : node,
    );
    assert.deepEqual(merged({ ...IMPORTED, cursor: 0, flipped: true }), theirs);
    assert.deepEqual(merged({ ...IMPORTED, nodes, result: 'p2win' }, true), theirs);
  });

  it('adds a review to their work', () => {
    const reviewed = (/** @type {SavedGame} */ game) => withReview(game, ['f6'], OLD.review);
    assert.deepEqual(merged(reviewed(IMPORTED)), reviewed(theirs));
  });

  it('conflicts if it is work too, unless it is the same', () => {
    assert.equal(merged(withVariation(IMPORTED, 'a3')), 'conflict');
    assert.equal(merged({ ...IMPORTED, root: { comment: 'Mine' } }), 'conflict');
    assert.deepEqual(merged(theirs), { ...theirs, writer: undefined });
  });

  it('keeps their pause and clocks if it has not touched them', () => {
    const paused = { ...PLAYED, isPaused: true, clock: null };
    const change = { before: PLAYED, after: { ...PLAYED, cursor: 1 }, time: 5 };
    assert.deepEqual(applyChange(paused, change), paused);
  });

  it('brings a deleted or unlisted game into the library only if it is work', () => {
    // As a tab has them, without what the library sets.
    const [looked, edited] = [{ ...IMPORTED, cursor: 0 }, theirs].map((game) => {
      return JSON.parse(
        JSON.stringify({ ...game, added: undefined, changed: undefined, deleted: undefined }),
      );
    });
    /** @type {(stored: SavedGame | undefined, after: SavedGame) => any} */
    const applied = (stored, after) =>
      applyChange(stored, { before: IMPORTED, after, time: 5, writer: 'me' });
    const deleted = { ...IMPORTED, deleted: 3 };
    assert.equal(applied(undefined, looked), undefined);
    assert.deepEqual(applied(undefined, edited), { ...theirs, added: 5, changed: 5, writer: 'me' });
    assert.deepEqual(applied(deleted, looked), { ...deleted, cursor: 0, writer: 'me' });
    assert.deepEqual(applied(deleted, edited), { ...theirs, changed: 5, writer: 'me' });
  });
});

describe('typed actions', () => {
  it('may be a whole turn, with any dash', () => {
    assert.deepEqual(typedActions(' E5 – f5;xe5-e1xa2 '), ['e5-f5', 'xe1-e5', 'xa2']);
  });
});

describe('the library’s file', () => {
  it('is read back as it was written, also after an editor has saved it', async () => {
    const { games, state } = JSON.parse(FILE);
    const written = await writeBackup({ games, state }).text();
    for (const text of [FILE, written, `\ufeff\r\n${FILE.replaceAll('\n', '\r\n')}\r\n`]) {
      assert.ok(await isBackup(new Blob([text])));
      assert.deepEqual(await readBackup(new Blob([text])), { games, state, errors: [] });
    }
  });

  it('is refused with the cause, and gives up only a damaged game', async () => {
    const read = (/** @type {string} */ text) => readBackup(new Blob([text]));
    await assert.rejects(read(FILE.slice(0, -20)), /or is cut short\.$/);
    await assert.rejects(read('{"games": []}'), /not a saved library/);
    await assert.rejects(read(FILE.replace('"version": 1', '"version": 2')), /of version 2/);
    await assert.rejects(readBackup(/** @type {Blob} */ ({ size: 2 ** 30 })), /over 400 MiB/);
    const { games, errors } = await read(FILE.replace('"last": 3', '"last": 30'));
    assert.deepEqual(games, [IMPORTED]);
    assert.deepEqual(errors, ['Game 1 of the file was left out: its “last” is damaged.']);
  });
});

describe('searching', () => {
  it('finds names, dates, results, endings and comments', () => {
    const entries = [PLAYED, { ...IMPORTED, date: '2021-03-09' }].map(entryOf);
    const found = (/** @type {string} */ query) =>
      search(entries, query).map((entry) => entries.indexOf(entry));
    for (const query of ['ringside YOU', '1-0', 'resign', 'reviewed'])
      assert.deepEqual(found(query), [0], query);
    for (const query of [' zoe', '2021-03', 'unfinished', 'centre'])
      assert.deepEqual(found(query), [1], query);
    assert.deepEqual([found(''), found('zoe 1-0')], [[0, 1], []]);
  });
});

describe('a history', () => {
  const PLAY = { name: 'play', merges: true, isPlay: true };
  /** @param {History<string>} history */
  const pastOf = (history) => history.toJSON().past.map(({ state }) => state);

  it('undoes and redoes, and takes a run of typing as one edit', () => {
    const history = new History(String);
    for (const state of ['a', 'b']) history.record(state);
    for (const state of ['bc', 'bcd']) history.record(state, { name: 'typing', merges: true });
    history.undo();
    const again = new History(String, JSON.parse(JSON.stringify(history)));
    assert.deepEqual([again.previous, again.present, again.next], ['a', 'b', 'bcd']);
    again.redo();
    assert.deepEqual([again.present, again.next], ['bcd', undefined]);
  });

  it('never discards played actions', () => {
    /** @type {History<string>} */
    const history = new History(String);
    for (const state of ['start', 'played']) history.record(state, PLAY);
    assert.deepEqual(pastOf(history), ['played']);
    history.record('edited');
    history.record('played on', PLAY);
    history.undo();
    history.record('edited again');
    assert.deepEqual(pastOf(history), ['played', 'edited', 'played on', 'edited', 'edited again']);
  });
});
