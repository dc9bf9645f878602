// The library in a real browser. Its logic is tested without one in library-logic.test.js.

import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { readSaved, workOf } from '../../gui/page/library/format.js';
import { eventually } from './helpers/server.js';
import { Tab, closeBrowser, openTab } from './helpers/tab.js';
import { jsonSample } from './helpers/vectors.js';

describe('the library', () => {
  after(closeBrowser);

  it('holds thousands of games, and finds, deletes, saves and restores them', async (test) => {
    const { tab, page } = await openTab(test, { inBrowser: true });
    const file = jsonSample('board-library-v1.json');
    const many = Array.from({ length: 2000 }, (_, number) => {
      return { ...file.games[1], id: `${number}`, names: { white: `Ann ${number}`, black: 'Bob' } };
    });
    await tab.show('Games');
    await tab.restore({ ...file, games: [...file.games, ...many] });
    await tab.sees('1–20 of 2002', '.pager');
    await page.getByLabel('Search').fill('zoe 2025-03');
    await tab.lists(1);
    await tab.press('Delete');
    await tab.lists(0);
    await tab.press('Undo');
    await tab.lists(1);
    await tab.press('Delete');
    await tab.lists(0);
    await tab.load();
    await page.getByLabel('Games to list').selectOption('Deleted');
    await tab.press('Restore');
    await tab.lists(0);
    await page.getByLabel('Games to list').selectOption('All games');
    await page.getByLabel('Search').fill('zoe');
    await tab.lists(1);
    await tab.press('Open');
    await tab.sees('The centre.', '.comment');
    await tab.play('k7');

    // The file's version of that game is put beside the edited one, and only once.
    await tab.show('Games');
    await tab.restore(file);
    await tab.isTold('Added 1 game; the library already had 1.');
    await tab.restore(file);
    await tab.isTold('Added 0 games');
    await tab.lists(2);
    const saved = await tab.savedFile();
    assert.equal(saved.games.length, 2003);
    assert.deepEqual(saved.state, file.state);
    const first = saved.games.find((/** @type {{id: string}} */ { id }) => id === file.games[0].id);
    assert.deepEqual(first, file.games[0]);
  });

  it('takes in all that the first release stored', async (test) => {
    const { tab, page } = await openTab(test);
    const old = jsonSample('board-game-v1.json');
    const recent = Array.from({ length: 19 }, (_, number) => {
      return { ...old, id: `${number}`, names: { white: `Player ${number}`, black: 'You' } };
    });
    // The tab's own game has been evicted from the list, and one in the list is damaged.
    const damaged = { ...old, id: 'damaged', last: 99 };
    await page.evaluate(
      ([list, own]) => {
        localStorage['ringside.games'] = list;
        sessionStorage['ringside.game'] = own;
      },
      [[...recent, damaged], old].map((value) => JSON.stringify(value)),
    );
    await tab.load();
    await tab.sees('Ringside level 5', '.name');
    await tab.load();
    const stored = await tab.stored();
    assert.equal(stored.length, 20);
    for (const game of [old, ...recent].map(readSaved)) {
      const kept = stored.find(({ id }) => id === game.id) ?? assert.fail(`${game.id} is missing`);
      assert.deepEqual(
        [workOf(kept), kept.reviews, kept.clock, kept.flipped],
        [workOf(game), game.reviews, game.clock, game.flipped],
      );
    }
    assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage['ringside.games'])), [damaged]);
    await tab.show('Games');
    await tab.lists(20);
    const whites = await page.locator('.games td:nth-child(2)').allInnerTexts();
    assert.deepEqual(
      whites.filter((name) => name.startsWith('Player')),
      recent.map(({ names }) => names.white),
    );
  });

  it('loses nothing when the store is full and the tab closes, or it cannot be opened', async (test) => {
    const first = await openTab(test, { inBrowser: true });
    let { tab, page } = first;
    await page.context().addInitScript(() => {
      if (location.port && localStorage.isBroken)
        IDBFactory.prototype.open = () => {
          throw new DOMException('', 'UnknownError');
        };
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (/** @type {unknown} */ value) {
        // The second write of a transaction fails, so the first must be taken back.
        if (localStorage.isFull && this.name === 'entries') throw new DOMException('', 'QuotaExceededError');
        return put.call(this, value);
      };
    });
    await tab.load();
    await tab.open('a2 a3');
    await tab.stored();
    await page.evaluate(() => (localStorage.isFull = 'yes'));
    await tab.show('Games');
    await tab.open('f6 e5');
    await tab.sees('storage is full', '.warning');
    await page.getByLabel('Comment').fill('Kept.');
    page = await page.context().newPage();
    await first.page.close();
    tab = new Tab(page);
    await tab.load(`${first.server.address}#analyse`);
    await tab.sees('storage is full', '.warning');
    await tab.sees('Kept.', '.comment');
    assert.equal((await tab.savedFile('Save the library')).games.length, 2);

    await tab.show('Games');
    await tab.restore(jsonSample('board-library-v1.json'));
    await tab.isTold('Nothing was added');
    await tab.lists(2);
    await page.getByRole('button', { name: 'Delete', exact: true }).last().click();
    await tab.lists(1);
    await page.getByLabel('Games to list').selectOption('Deleted');
    await tab.press('Erase for good…');
    await page.evaluate(() => delete localStorage.isFull);
    await tab.press('Erase');
    await eventually('the warning is gone', () => page.locator('.warning').isHidden());
    assert.deepEqual(
      (await tab.stored()).map(({ nodes }) => nodes.at(-1)),
      [{ parent: 1, action: 'e5', comment: 'Kept.' }],
    );

    await page.evaluate(() => (localStorage.isBroken = 'yes'));
    await tab.load();
    await tab.sees('The library cannot be read', '[aria-label=Library] .error');
    await tab.press('Save to a file');
    await tab.isTold('The library cannot be read', '.error');
    await tab.open('k7');
    assert.equal((await tab.savedFile('Save the library')).games.length, 1);
    await tab.isTold('The file has only the 1 game waiting', '.error');
    await page.evaluate(() => delete localStorage.isBroken);
    await tab.load();
    assert.equal((await tab.stored()).length, 2);
  });
});
