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
 * @param {string} text
 */
async function type(tab, text) {
  const entry = tab.page.getByLabel('Type an action');
  await entry.fill(text);
  await entry.press('Enter');
}

/**
 * @param {import('./helpers/tab.js').Tab} tab
 * @param {string[]} games
 */
async function reviewInCoach(tab, games) {
  await tab.paste(games.join(''));
  await tab.press('Add all to the library');
  await tab.lists(games.length);
  await tab.show('Coach');
  await tab.press(`Review ${games.length} games`);
  await tab.sees(`${games.length} games, ${games.length} reviewed.`, '.habits p');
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
    const linesOfActions = await page.locator('.prompt p').evaluate((message) => {
      message.style.width = '1px';
      const counts = [...message.children].map((action) => action.getClientRects().length);
      message.style.width = '';
      return counts;
    });
    assert.deepEqual(linesOfActions, [1, 1], 'no line breaks within the best move or its row');
    // The move that was missed, and its row.
    assert.equal(await page.locator('.evidence.arrow').count(), 1);
    assert.equal(await page.locator('.evidence.outline').count(), 1);
    const [download] = await Promise.all([page.waitForEvent('download'), tab.press('Export the review')]);
    assert.equal(
      readFileSync(await download.path(), 'utf8'),
      run(['analyze', '-', '--to', 'official'], race('Ann', 'Bob', '2026.03.02', MISSED)).stdout,
    );

    await tab.press('Learn from your mistakes');
    await tab.sees('Find a better turn for White');
    await tab.click('a3');
    await tab.click('b3');
    await tab.sees('That lets a win go');
    await tab.press('Show why');
    await tab.sees(/Best play goes on: i8-.*;xi4-i8x/);
    await page.locator('.lesson .prompt.ended').waitFor();
    await tab.press('Try again');
    await tab.sees('Find a better turn for White');
    await tab.sees('a2-b2 was a missed win: it costs 100%', '.lesson .note');
    await tab.press('Hint');
    await tab.sees('Move the ring on e5');
    await type(tab, 'a3-b3');
    await tab.press('Try again');
    await tab.press('Show the answer');
    const [, move = ''] =
      /The best is (\S+);/.exec((await tab.status.filter({ hasText: 'best is' }).textContent()) ?? '') ?? [];
    await tab.press('Next');
    await tab.sees('a good turn in 0 of 1');

    await tab.press('Start again');
    await tab.sees('Find a better turn for White');
    await type(tab, move);
    await tab.sees('White has a row');
    await tab.press('Hint');
    await tab.sees('Remove the row e1-e5');
    await tab.press('Take back');
    await type(tab, 'E5-e7;xe1-e5xa3');
    await tab.sees('That is the best turn');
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
      race('Ánn', '<b>Bob', '2026.03.02', MISSED),
      race('ánn', 'Cy', '2026.03.01', '1.e5-f5;xe1-e5xa2'),
      race('Cy', 'Ánn', '2026.03.03', '1.a3-b3 2.i8-h8;xi4-i8xk9'),
    ];
    await reviewInCoach(tab, games);
    await tab.stored();
    await tab.load();
    await tab.sees('3 games, 3 reviewed', '.habits p');

    const report = JSON.parse(
      run(['analyze', '-', '--player', 'ÁNN', '--json', '--no-cache'], games.join('')).stdout,
    );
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
    assert.deepEqual(await page.locator('.phases [scope=row]').allTextContents(), Object.keys(report.phases));

    await page.getByLabel('Result', { exact: true }).selectOption('win');
    await tab.sees('2 games, 2 reviewed', '.habits p');
    await tab.sees(/Wins 2.*Losses 0/, '.legend');
    await page.getByLabel('Result', { exact: true }).selectOption('loss');
    await page.locator('.worst button').click();
    await tab.sees('Missed win: it costs 100%');
  });

  it('shows a player’s level as `analyze --player` does, and offers the level to play', async (test) => {
    const { tab, page } = await openTab(test, PHONE);
    // These few quiet moves decide nothing, so all of them are graded.
    const start =
      'f6 e5 g7 e6 f8 h9 d4 h8 f7 e4 d4-c4 h9-i9 c4-c5 i9-j9 f8-f9 h8-h7 g7-g8 e4-e3 f9-f10 h7-i7';
    const games = ['c5-b5', 'c5-c6', 'g8-g9', 'f6-g6'].map(
      (last, day) => `[White "Ann"]\n[Black "${last}"]\n[Date "2026.03.0${day + 1}"]\n${start} ${last}\n\n`,
    );
    await reviewInCoach(tab, games);
    const words = ['analyze', '-', '--player', 'Ann', '--nodes', '1', '--json', '--no-cache'];
    const report = JSON.parse(run(words, games.join('')).stdout);
    const [level, low, high] = [report.level, ...report.level_interval].map((each) => each.toFixed(1));
    await tab.sees(`${level} (${low} to ${high}), by the last 4 games`, '.level p');
    await tab.sees('calibrated on engines, not on people', '.level p');
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const next = String(report.players[0].next_level);
    await tab.press(`Play level ${next}`);
    assert.equal(await page.getByRole('group', { name: 'Black' }).getByLabel('Level').inputValue(), next);
  });

  it('keeps its place in the lessons through a double click, a reload, Forward and a later visit', async (test) => {
    const { tab, page } = await openTab(test);
    const blunders = ['a2-b2', 'a3-b3', 'a3-b4'];
    await reviewInCoach(
      tab,
      blunders.map((move) => race('Ann', move, '2026.03.02', `1.${move} 2.i8-h8;xi4-i8xk9`)),
    );
    const isAtSecond = async () => {
      await tab.sees('Find a better turn');
      assert.equal(await page.locator('.lesson h2').textContent(), 'Mistake 2 of 3');
    };
    await tab.press('Learn from your mistakes');
    await tab.press('Show the answer');
    await page.getByRole('button', { name: 'Next' }).click();
    await isAtSecond();
    // The second half of a double click, on whatever has taken the place of Next.
    await page.getByRole('button', { name: 'Skip' }).dispatchEvent('click', { detail: 2 });
    await isAtSecond();
    await tab.load();
    await isAtSecond();
    await page.goBack();
    await tab.sees('3 games', '.habits p');
    await page.goForward();
    await isAtSecond();
    await tab.press('Leave');
    await tab.press('Learn from your mistakes');
    await isAtSecond();
  });

  it('opens the reviews of 0.2.0, and mixes no versions', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.show('Games');
    await tab.paste(readFileSync(sourcePath('tests/samples/board-library-reviewed.json'), 'utf8'));
    await tab.lists(2);
    await tab.show('Coach');
    await tab.sees('2 games, 2 reviewed by another version of Ringside.', '.habits p');
    await page.locator('.worst button').click();
    await tab.sees('Missed win: it costs 100%');
    await tab.press('Review again');
    await page.getByRole('button', { name: 'Review again' }).waitFor({ state: 'detached' });
    await tab.press('Worst turn');
    await tab.show('Coach');
    await tab.sees(/2 games, 1 reviewed\. .* 1 review by others must be left out/, '.habits p');
    assert.equal(await page.locator('.history circle').count(), 1);
    await tab.press('Review 1 game');
    await tab.sees(/^2 games, 2 reviewed\.$/, '.habits p');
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
