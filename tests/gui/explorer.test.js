import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { closeBrowser, openTab } from './helpers/tab.js';

// The second is the first in another order, and the third is it turned half round.
const GAMES = [
  '[White "Émile"] [Black "Ben"] [Result "1-0"] [Date "2026.03.19"] 1.e4 2.f6 3.b2 4.h9',
  '[White "Ben"] [Black "émile"] [Result "0-1"] [Date "2026.03.20"] 1.b2 2.f6 3.e4 4.h9',
  '[White "Cy"] [Black "Ben"] [Result "0-1"] [Date "2026.03.21"] 1.g8 2.f6 3.j10 4.d3',
];

after(closeBrowser);

describe('the explorer', () => {
  it('joins the library’s games, shows them as the board has them, and follows one player', async (test) => {
    const { tab, page } = await openTab(test);
    for (const game of [...GAMES, 'e4 f6 b2']) {
      await tab.show('Games');
      await tab.open(game);
    }
    await page.keyboard.press('End');
    await page.getByLabel('Explorer').check();
    await tab.sees('4 games reach this position. Results are for Black.', '.explorer [role=status]');
    assert.deepEqual(await page.locator('.explored tr').nth(1).locator('> *').allInnerTexts(), [
      'h9',
      '3',
      '2',
      '0',
      '1',
      '67%',
    ]);

    // Cy's game has d3, which is h9 on this board.
    await page.locator('.explored-game').getByRole('button', { name: 'Cy' }).click();
    await page.locator('.action[data-action=h9]').waitFor();
    await page.keyboard.press('ArrowLeft');

    await page.getByLabel('Games to explore').selectOption('player émile');
    await tab.sees('2 games reach', '.explorer [role=status]');
    await page.getByLabel('The player’s colour').selectOption('black');
    await tab.sees('1 game reaches', '.explorer [role=status]');
    await tab.press('Open');
    await tab.hasMainLine(['b2', 'f6', 'e4', 'h9']);
    await tab.play('a2');
    await tab.sees('No game reaches this position.', '.explorer [role=status]');
  });

  it('draws Ringside’s placements and its values on the empty points', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('f6');
    await page.keyboard.press('End');
    await page.getByLabel('Explorer').check();
    await tab.sees('drawn by lot', '.heat-choice');
    assert.equal(await page.locator('.heat-point').count(), 84);
    await page.getByLabel('Heat map').selectOption('values');
    await tab.sees('The expected result', '.heat-choice');
    const valueAt = (/** @type {string} */ point) =>
      page.locator(`.heat-point[data-point=${point}]`).textContent();
    assert.equal(await page.locator('.heat-point').count(), 84);
    assert.equal(await valueAt('a2'), await valueAt('k10'));

    await page.getByLabel('Games to explore').selectOption('shipped');
    await tab.sees('games reach', '.explorer [role=status]');
    await page.getByLabel('Heat map').selectOption('');
    // A step waits for no new socket, which on the site is a new worker.
    let opened = 0;
    page.on('websocket', () => ++opened).on('worker', () => ++opened);
    await page.locator('.explored th button').first().click();
    await tab.sees('Results are for White', '.explorer [role=status]');
    assert.equal(opened, 0);
    await page.getByLabel('Heat map').selectOption('games');
    await page.locator('.heat-point').first().waitFor();
    await page.getByLabel('Explorer').uncheck();
    assert.equal(await page.locator('.heat-point').count(), 0);
    await page.keyboard.press('ArrowLeft');
    await page.getByLabel('Explorer').check();
    await tab.sees('Results are for Black', '.explorer [role=status]');
  });
});

describe('threats', () => {
  it('shows the opponent’s turn and the markers that can be flipped, and follows the board', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('4/WW5/8/9/bbbbB5/9/10/9/8/7/WBBW w 1 2 -');
    await page.keyboard.press('t');
    await tab.sees(/Black would play e5-.* and win/, '.threats');
    assert.equal(await page.locator('.threat.arrow').count(), 1);
    await page.keyboard.press('m');
    await tab.marks('.flips-white', ['e2', 'e4']);
    await tab.marks('.flips-black', ['e2', 'e3']);
    await tab.marks('.flips-nobody', ['e1']);

    await tab.play('b2-f2');
    await tab.sees('White would', '.threats');
    await page.keyboard.press('t');
    await page.getByLabel('Flips').uncheck();
    assert.equal(await page.locator('.overlay *').count(), 0);
  });
});
