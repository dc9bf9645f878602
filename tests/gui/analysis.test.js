import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { isIdle } from './helpers/client.js';
import { eventually, mockEngine, run } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';
import { positionOf } from './helpers/vectors.js';

// White can make a third row with the ring on a2, and makes Black's instead.
const THROWN_GAME = 'fen WW2/1w5/1w6/1w2W4/1wbbwbb3/9/10/9/8/7/BBB1 b 2 2 - moves k9-k10 d5-f5 xe3-e7 xk7';

describe('analysis', () => {
  after(closeBrowser);

  it('shows the best lines as text, arrows and a bar', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open(positionOf('Third rows for both with Black'));
    await page.getByLabel('Engine', { exact: true }).check();
    await tab.sees('#-3', '.line b');
    await page.locator('.advice.arrow').nth(2).waitFor();
    assert.equal(await page.getByRole('meter').getAttribute('aria-valuenow'), '0');
    await page.locator('.line').first().click();
    await tab.sees('Black has a');
  });

  it('keeps variations, which can be promoted and deleted', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('f6 e5 g7');
    await page.keyboard.press('ArrowLeft');
    await tab.play('a2', 'a3');
    await page.keyboard.press('ArrowLeft');
    await tab.play('b1');
    await tab.load();
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5', 'g7']);
    assert.deepEqual(await tab.attributes('.variation .action', 'data-action'), ['a2', 'a3', 'b1']);
    await tab.press('Make main line');
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5', 'a2', 'b1']);
    await page.locator('[data-action=g7]').click();
    await tab.press('Delete from here');
    assert.deepEqual(await tab.attributes('.variation .action', 'data-action'), ['a3']);
  });

  it('reviews a game as `analyze` does, and keeps the review', async (test) => {
    const { tab, page } = await openTab(test, { viewport: { width: 1366, height: 640 } });
    await tab.open(THROWN_GAME);
    await tab.press('Review the game');
    await page.locator('.graph').waitFor();
    await tab.load();
    const { turns, accuracy } = JSON.parse(run(['analyze', '-', '--json', '--no-cache'], THROWN_GAME).stdout);
    const marks = (await tab.attributes('.turn', 'class')).map((classes) => classes.split(' ')[2] || 'none');
    assert.deepEqual(
      marks,
      turns.map((/** @type {{mark: string}} */ turn) => turn.mark),
    );
    const accuracies = [accuracy.white, accuracy.black].map((value) => `${Math.round(value)}%`);
    assert.deepEqual(await page.locator('.accuracy').allInnerTexts(), accuracies);

    const heightOf = async (/** @type {string} */ part) =>
      (await page.locator(part).first().boundingBox())?.height ?? 0;
    assert.ok((await heightOf('.moves')) >= 10 * (await heightOf('.action')), 'a low screen shows ten rows');

    await page.locator('.graph rect').nth(1).click();
    await tab.sees(`Best was ${turns[1].best}`);
    await tab.press('Show the best line');
    await tab.sees(turns[1].best.split(';')[0], '.variation [aria-current]');
  });

  it('edits a position, and says what is wrong with it', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.show('Editor');
    await tab.click('f6');
    await tab.sees('Not a position yet');
    assert.ok(await page.getByRole('button', { name: 'Analyse' }).isDisabled());
    await page.getByLabel('Next to move').selectOption('Black');
    await tab.sees('Black to place');

    await page.getByLabel('Position string').fill(positionOf('A jump lands'));
    await tab.marks('[data-piece$=marker]', ['f3', 'f4', 'f5']);
    await tab.press('Black marker');
    await tab.click('f4');
    await tab.click('b1');
    await tab.press('Analyse');
    await page.locator('.board-view.analysis').waitFor();
    assert.deepEqual(await tab.points('[data-piece$=marker]'), ['b1', 'f3', 'f5']);
  });

  it('stops the searches of a closed tab', async (test) => {
    const engine = mockEngine(test, 'Mock', ['stall']);
    const { tab, page, server } = await openTab(test, { words: engine.words });
    await page.close();
    for (const name of ['Ringside', 'Mock']) {
      tab.page = await page.context().newPage();
      await tab.load(`${server.address}#analyse`);
      await tab.page.getByLabel('Engine to analyse with').selectOption(name);
      await tab.page.getByLabel('Engine', { exact: true }).check();
      if (name === 'Mock')
        await eventually('it searches', () => engine.isRunning() && engine.heard().includes('go infinite'));
      else await tab.sees('depth', '.summary');
      assert.ok(!(await isIdle(server)));
      await tab.page.close();
      await eventually('no thread is left', () => isIdle(server));
    }
    await eventually('the engine has gone', () => !engine.isRunning());
  });
});
