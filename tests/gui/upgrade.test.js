// The sample is all that a browser held after a session with release 0.2.0, and the file that it then saved.

import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { closeBrowser, openTab } from './helpers/tab.js';
import { jsonSample } from './helpers/vectors.js';

/** @import { SavedGame } from '../../gui/page/library/format.js' */

const { file, ...storage } = jsonSample('board-browser-0.2.0.json');

/** @param {SavedGame[]} games */
const byId = (games) => Object.fromEntries(games.map((game) => [game.id, { ...game, writer: undefined }]));

describe('what 0.2.0 stored', () => {
  after(closeBrowser);

  for (const inBrowser of [false, true]) {
    it(`opens whole, with the library ${inBrowser ? 'in the browser' : 'where the server says'}`, async (test) => {
      const { tab, page } = await openTab(test, { inBrowser, storage });
      await tab.sees('The game is paused');
      assert.deepEqual(await page.getByRole('timer').allInnerTexts(), ['5:01', '5:01']);
      assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark');
      await tab.show('Games');
      await tab.lists(2);
      const saved = await tab.savedFile();
      assert.deepEqual(byId(saved.games), byId(file.games));
      assert.deepEqual(saved.state, file.state);

      await tab.show('Play');
      await tab.press('Redo');
      await tab.hasMainLine(['f6', 'e5', 'g7']);
      await tab.show('Editor');
      await tab.marks('[data-piece]', ['c3']);
      await tab.show('Rules');
      await tab.sees('Place', '.steps .solved');
      await tab.show('Coach');
      await tab.sees('1 game, 1 reviewed by another version', '.habits p');
      await tab.show('Games');
      await page.getByRole('row', { name: 'Zoë' }).click();
      await tab.sees('So close.', '.comment');
      await tab.hasVariations(['e5-f5']);
      await page.locator('.graph').waitFor();
    });
  }

  it('is restored from its file, with the progress, in a browser that has seen the puzzles', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.show('Puzzles');
    await tab.sees('0 of 1000 solved', '.standing');
    await tab.show('Games');
    await tab.restore(file);
    await tab.isTold('Added 2 games');
    assert.deepEqual(byId(await tab.stored()), byId(file.games));
    await tab.show('Puzzles');
    await tab.sees('1 of 1000 solved', '.standing');
    await page.locator(`[data-position="${file.state.puzzles.current.position}"]`).waitFor();
  });
});
