import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';

import { run, sourcePath } from './helpers/server.js';
import { PHONE, closeBrowser, openTab } from './helpers/tab.js';

// Both sides are one move from a third row, so whoever passes it up loses.
const RACE = 'WW2/7/8/9/wwwwW5/9/10/9/bbbbB3/7/2BB w 2 2 -';
const MISSED = '1.a2-b2 2.i8-h8;xi4-i8xk9';

/** @type {(white: string, black: string, date: string, turns: string) => string} */
const race = (white, black, date, turns) =>
  `[White "${white}"]\n[Black "${black}"]\n[Date "${date}"]\n[Position "${RACE}"]\n${turns}\n\n`;

/**
 * @param {import('./helpers/tab.js').Tab} tab
 * @param {string[]} actions
 */
async function type(tab, ...actions) {
  const entry = tab.page.getByLabel('Type an action');
  await entry.fill(actions.join(' '));
  await entry.press('Enter');
}

describe('the coach', () => {
  after(closeBrowser);

  it('goes to the worst turn, explains it, and replays it until a good turn is found', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open(race('Ann', 'Bob', '2026.03.02', MISSED));
    await tab.press('Review the game');
    await tab.press('Worst turn');
    await tab.sees(
      /It misses a row of White's own. Black wins in 3 actions. Best was e5-.*: White wins in 3 actions/,
    );

    await tab.press('Learn from your mistakes');
    await tab.sees('Find a better turn for White');
    await tab.click('a3');
    await tab.click('b3');
    await tab.sees('That lets a win go');
    await tab.press('Try again');
    await tab.sees('Find a better turn for White');
    await tab.press('Hint');
    await tab.sees('Move the ring on e5');
    await type(tab, 'e5-e7', 'xe1-e5', 'xa3');
    await tab.sees(/That is (a good|the best) turn/);
    await tab.press('Next');
    await tab.sees('a good turn in 1 of 1');

    // The tries have left the game as it was.
    await tab.press('Leave');
    await tab.hasMainLine(['a2-b2', 'i8-h8', 'xi4-i8', 'xk9']);
    assert.equal(await page.locator('.variation').count(), 0);
    await tab.press('Show the best line');
    await page.locator('.variation .action').nth(2).waitFor();
    await tab.press('Worst turn');
    await tab.press('Show the proof');
    await tab.sees('Black wins by 3 rings to 2');
  });

  it('sums up a player as `analyze --player` does, and keeps the reviews', async (test) => {
    const { tab, page } = await openTab(test, PHONE);
    const games = [
      race('Ann', '<b>Bob', '2026.03.02', MISSED),
      race('ann', 'Cy', '2026.03.01', '1.e5-f5;xe1-e5xa2'),
      race('Cy', 'Ann', '2026.03.03', '1.a3-b3 2.i8-h8;xi4-i8xk9'),
    ].join('');
    await tab.paste(games);
    await tab.press('Add all to the library');
    await tab.lists(3);
    await tab.show('Coach');
    await tab.press('Review 3 games');
    await tab.sees('3 games, 3 reviewed', '.habits p');
    await tab.stored();
    await tab.load();
    await tab.sees('3 games, 3 reviewed', '.habits p');

    const report = JSON.parse(run(['analyze', '-', '--player', 'Ann', '--json', '--no-cache'], games).stdout);
    await tab.sees(`${Math.round(report.accuracy)}%`, '.figure');
    await tab.sees(/Wins 2.*Losses 1/, '.legend');
    assert.deepEqual(
      await tab.attributes('.history circle', 'class'),
      report.history.map((/** @type {{result: string}} */ game) => game.result),
    );
    const points = (await page.locator('.history polyline').getAttribute('points')) ?? '';
    assert.deepEqual(
      points.split(' ').map((point) => Math.round(100 - Number(point.split(',')[1]))),
      report.history.map((/** @type {{trend: number}} */ game) => Math.round(game.trend)),
    );
    assert.equal(await page.locator('.worst button').count(), report.worst.length);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await tab.sees('against <b>Bob', '.worst button');
    await page.locator('.worst button').click();
    await tab.sees('Missed win: it costs 100%');
  });

  it('shows a review that was stored in the page’s first form', async (test) => {
    const { tab, page } = await openTab(test);
    const saved = readFileSync(sourcePath('tests/samples/board-game-v1.json'), 'utf8');
    await page.addInitScript((text) => sessionStorage.setItem('ringside.game', text), saved);
    await tab.load();
    await tab.show('Analyse');
    await tab.press('Worst turn');
    await tab.sees('Mistake: it costs 20%. Best was a2.');
    assert.equal(await page.locator('.graph title').nth(1).textContent(), 'Turn 2: White 70%, mistake');
    await tab.press('Show the best line');
    await tab.sees('a2', '.variation [aria-current]');
  });
});
