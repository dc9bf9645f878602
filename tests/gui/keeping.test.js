// Nothing that a person does in the page loses their work.

import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { SERVER_ONLY, eventually, startServer } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';
import { positionOf } from './helpers/vectors.js';

/** @import { Tab } from './helpers/tab.js' */

const TIMED = { 'Black Player': 'A person', Clock: '1 min' };
// Short, and near its end, so that a review is quick.
const ENDING = 'fen WW2/1w5/1w6/1w2W4/1wbbwbb3/9/10/9/8/7/BBB1 b 2 2 - moves k9-k10 d5-f5';

/** @param {Tab} tab */
const clocks = (tab) => tab.page.getByRole('timer').allInnerTexts();

/** @param {Tab} tab */
const focused = (tab) => tab.page.evaluate(() => document.activeElement?.textContent);

describe('keeping work', () => {
  after(closeBrowser);

  it('runs a game in one tab only, and shows it in the other', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.stopTime();
    await tab.newGame(TIMED);
    await tab.play('f6');
    const other = await tab.another();
    /** @type {(writer: Tab, follower: Tab, text: string) => Promise<void>} */
    const runsIn = async (writer, follower, text) => {
      await follower.sees(`${text} to place a ring. Another tab has the game.`);
      await writer.sees(new RegExp(`^${text} to place a ring.$`));
      assert.equal(await follower.page.locator('.clock.running').count(), 0);
      assert.equal(await writer.page.locator('.clock.running').count(), 1);
    };
    await runsIn(tab, other, 'Black');
    await other.play('e5', 'g7');
    await runsIn(other, tab, 'Black');
    await other.press('Undo');
    await tab.hasMainLine(['f6', 'e5']);
    await tab.press('Play here');
    await runsIn(tab, other, 'White');
    await other.press('Redo');
    await runsIn(other, tab, 'Black');

    // A follower's clock does not start behind the person's back.
    await other.page.close();
    await page.clock.fastForward(200_000);
    await eventually('it takes over', () =>
      tab.comeBack().then(() => page.locator('.clock.running').count()),
    );
    assert.deepEqual(await clocks(tab), ['1:00', '1:00']);
    assert.deepEqual(
      (await tab.stored()).map(({ nodes, result }) => [nodes.length, result]),
      [[3, 'none']],
    );

    // The browser keeps a page that is left, and shows it again after Back.
    await page.clock.fastForward(10_000);
    await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
    await page.clock.fastForward(200_000);
    await tab.load();
    await tab.sees(/^Black to place a ring.$/);
    assert.deepEqual(await clocks(tab), ['1:00', '0:50']);
  });

  it('lets no stale tab erase another’s variations', async (test) => {
    const { tab, page } = await openTab(test);
    // As if it were frozen, this tab hears nothing from the others.
    await page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
    );
    await tab.load();
    await tab.open('f6 e5 g7');
    const other = await tab.another();
    await other.play('a2', 'a3');
    await other.stored();
    await page.keyboard.press('ArrowLeft');
    await tab.play('b1');
    await tab.isTold('keeps both versions');
    await tab.load();
    await tab.hasVariations(['b1']);
    await other.hasVariations(['a2', 'a3']);
    await other.show('Games');
    await other.lists(2);
  });

  it('stays paused, and takes back without losing anything', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.stopTime();
    await tab.newGame(TIMED);
    await tab.play('f6', 'e5', 'g7');
    await tab.show('Analyse');
    await tab.play('a2');
    await tab.show('Play');
    await tab.press('Pause');
    assert.equal(await focused(tab), 'Resume');
    await tab.press('Undo');
    await tab.show('Rules');
    await tab.show('Play');
    await tab.load();
    await page.clock.fastForward(200_000);
    await tab.sees('The game is paused');
    assert.deepEqual(await clocks(tab), ['1:00', '1:00']);
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5']);
    await tab.show('Analyse');
    await tab.hasVariations(['g7', 'a2']);
    await tab.show('Play');
    await tab.press('Redo');
    await tab.hasMainLine(['f6', 'e5', 'g7']);
    await tab.press('Resume');
    assert.equal(await focused(tab), 'Pause');

    await page.clock.fastForward(61_000);
    await tab.sees('Black ran out of time');
    await page.keyboard.press('U');
    await tab.sees('White to place');
    await page.keyboard.press('Control+Shift+Z');
    await tab.sees('Black ran out of time');
  });

  it('runs no clock once the server has stopped', SERVER_ONLY, async (test) => {
    const { tab, page, server } = await openTab(test);
    await tab.stopTime();
    await tab.newGame(TIMED);
    await tab.play('f6');
    await tab.show('Rules');
    await server.stop('SIGKILL');
    await tab.sees('The server has stopped', '.banner');
    await page.goBack();
    await page.clock.fastForward(200_000);
    await tab.load((await startServer(test, ['--port', String(server.port)])).address);
    await tab.sees('Black to place');
    assert.deepEqual(await clocks(tab), ['1:00', '1:00']);
  });

  it('keeps a review and a resignation through every edit, and undoes each', async (test) => {
    const { tab, page } = await openTab(test);
    const [, position, black, white] = /^fen (.*) moves (\S+) (\S+)$/.exec(ENDING) ?? [];
    await tab.open(`[Position "${position}"]\n[Result "1-0"]\n[Termination "resignation"]\n\n2.${black}`);
    // In one go, so that the review cannot end before its tab is left.
    await page.getByRole('button', { name: 'Review the game' }).evaluate((start) => {
      /** @type {HTMLElement} */ (start).click();
      /** @type {HTMLElement} */ (document.querySelector('nav [href="#rules"]')).click();
    });
    await tab.show('Analyse');
    const isWhole = async () => {
      await tab.hasMainLine([black ?? '']);
      await tab.sees('1–0', '.moves .result');
      await page.locator('.graph').waitFor();
    };
    await isWhole();

    await page.keyboard.press('Home');
    await tab.play('k9-j9');
    await tab.press('Make main line');
    await tab.sees('1–0 resignation', '.variation');
    await page.locator(`[data-action=${black}]`).click();
    await tab.play(white ?? '');
    await page.keyboard.press('ArrowLeft');
    await tab.press('Make main line');
    await isWhole();

    await tab.press('Delete from here');
    await tab.hasMainLine([]);
    await tab.load();
    await tab.press('Undo');
    await isWhole();
    await tab.hasVariations(['k9-j9', white ?? '']);
    await tab.press('Redo');
    await tab.hasMainLine([]);
  });

  it('makes a game of what a first visit enters, and leaves an imported game as it is', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.show('Games');
    await tab.press('Names and date…');
    await page.getByRole('dialog').getByLabel('White').fill('Ann');
    await tab.press('Save');
    await tab.show('Analyse');
    await tab.play('f6', 'e5');
    assert.deepEqual(await page.locator('.player .name').allInnerTexts(), ['Ann', 'Black']);
    await page.getByRole('button', { name: 'Review the game' }).waitFor();
    await tab.show('Games');
    await page.getByLabel('Format').selectOption('actions');
    await eventually('it is exported', async () => (await tab.exported()) === 'f6 e5\n');

    await tab.open(ENDING);
    await tab.press('Review the game');
    await page.locator('.graph').waitFor();
    await tab.play('xe3-e7');
    await tab.hasVariations(['xe3-e7']);
    assert.deepEqual(await tab.mainLine(), ['k9-k10', 'd5-f5']);
    assert.ok(await page.locator('.graph').isVisible());
  });

  it('keeps the Editor’s position, and pastes into it', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('f6 e5');
    await tab.show('Editor');
    await tab.paste(positionOf('A jump lands'));
    await tab.marks('[data-piece$=marker]', ['f3', 'f4', 'f5']);
    await tab.press('Erase');
    await tab.click('k7');
    await tab.sees('Not a position yet: Black needs another ring.');
    const pieces = await tab.points('[data-piece]');
    await tab.press('Clear the board');
    await tab.show('Analyse');
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5']);
    await tab.show('Editor');
    await tab.load();
    await tab.marks('[data-piece]', []);
    await tab.press('Undo');
    await tab.marks('[data-piece]', pieces);
    await (await tab.another()).marks('[data-piece]', pieces);

    await tab.paste('a2 a3 a4');
    await tab.marks('[data-piece]', ['a2', 'a3', 'a4']);
    await page.keyboard.press('Control+z');
    await tab.marks('[data-piece]', pieces);

    // Once it has become a game, it gives way to the position on show, in that game or another.
    await page.keyboard.press('Control+y');
    await tab.press('Analyse');
    await tab.show('Play');
    await tab.open('k7');
    await tab.show('Editor');
    await tab.marks('[data-piece]', ['k7']);
  });
});
