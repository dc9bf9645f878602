// The library on disk, under `ringside gui`.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

import { entryOf, workOf } from '../../gui/page/library/format.js';
import { SERVER_ONLY, eventually, sourcePath } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';
import { jsonSample } from './helpers/vectors.js';

describe('the library on disk', SERVER_ONLY, () => {
  after(closeBrowser);

  it('takes a browser’s games and progress to disk, where any browser and port finds them', async (test) => {
    const file = jsonSample('board-library-v1.json');
    const [played, imported] = file.games;
    const annotated = { ...imported, root: { comment: 'It was still waiting.' } };
    const puzzles = {
      version: 1,
      outcomes: { here: 'solved' },
      level: 2,
      trend: 1,
      streak: 1,
      current: null,
    };
    const { tab, page, server } = await openTab(test, {
      storage: {
        indexedDB: { games: file.games, entries: file.games.map(entryOf) },
        localStorage: {
          'ringside.unsaved.1': { before: imported, after: annotated, time: Date.now() },
          'ringside.state.puzzles': puzzles,
          'ringside.state.rules': { version: 1, solved: ['place'] },
        },
      },
    });
    await tab.isTold('Copied 2 games');
    await tab.show('Games');
    const state = {
      puzzles: { ...puzzles, outcomes: { there: 'solved' } },
      rules: { version: 1, solved: ['flip'] },
    };
    await tab.restore({ ...file, games: [], state });
    await tab.isTold('Added 0 games');
    await eventually('progress is on disk', () =>
      /there[^]*flip|flip[^]*there/.test(readFileSync(join(server.library, 'state-all.jsonl'), 'utf8')),
    );

    const { tab: other } = await openTab(test);
    await other.sees('Zoë', '.name');
    await other.show('Games');
    const saved = await other.savedFile();
    assert.deepEqual(saved.games.map(workOf).sort(), [played, annotated].map(workOf).sort());
    assert.deepEqual(saved.state.puzzles.outcomes, { here: 'solved', there: 'solved' });
    assert.deepEqual(saved.state.rules.solved, ['place', 'flip']);

    // No lock reaches the other browser. It stops its clock when it finds that the game has moved on.
    await other.show('Play');
    await other.newGame({ 'Black Player': 'A person', Clock: '60 min' });
    await other.play('f6');
    await other.stored();
    await tab.comeBack();
    await tab.lists(3);
    await page.getByRole('button', { name: 'Open', exact: true }).first().click();
    await tab.sees('Black to place');
    await tab.play('e5');
    await other.sees('White to place a ring. Another tab has the game.');
    assert.equal((await tab.stored()).length, 3);
  });

  it('opens a folder of version 1, and leaves a damaged file as it is', async (test) => {
    const { tab, server } = await openTab(test);
    cpSync(sourcePath('tests/samples/board-folder-v1'), server.library, { recursive: true });
    const file = jsonSample('board-library-v1.json');
    await tab.comeBack();
    await tab.show('Games');
    await tab.lists(2);
    const byId = (/** @type {{id: string}[]} */ games) =>
      Object.fromEntries(games.map((game) => [game.id, game]));
    const saved = await tab.savedFile();
    assert.deepEqual([byId(saved.games), saved.state], [byId(file.games), file.state]);

    const path = join(server.library, `game-${file.games[1].id}.jsonl`);
    writeFileSync(path, 'torn');
    await tab.comeBack();
    await tab.isTold(`${file.games[1].id}.jsonl in ${server.library} is damaged`);
    await tab.lists(1);
    await tab.restore(file);
    await tab.isTold('Nothing was added');
    assert.equal(readFileSync(path, 'utf8'), 'torn');
  });
});
