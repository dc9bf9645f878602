import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { PHONE, closeBrowser, openTab } from './helpers/tab.js';

/** @import { Tab } from './helpers/tab.js' */

const TASK = '.task p';

/**
 * Clicks points, and waits for what the exercise then says.
 * @param {Tab} tab
 * @param {string} points
 * @param {string} answer
 */
async function attempt(tab, points, answer) {
  for (const point of points.split(' ')) await tab.click(point);
  await tab.sees(answer, TASK);
}

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {string} task
 */
async function choose(tab, name, task) {
  await tab.page.getByRole('button', { name }).first().click();
  await tab.sees(task, TASK);
}

describe('the Rules tab', () => {
  after(closeBrowser);

  it('teaches the game in exercises, remembers them, and leaves the game on the table alone', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('1.f6 2.e5');
    await tab.show('Rules');
    await tab.sees('Put the last', TASK);
    await attempt(tab, 'e5 f6', 'Well done');
    await tab.marks('.pieces [data-piece="white ring"]', ['d4', 'e7', 'f5', 'f6', 'h7']);

    await choose(tab, 'Next', 'to the marked point');
    // Past Black's ring on h8 there is no move, so only the second try counts.
    await attempt(tab, 'd4 i9 d4 f6', 'not to the marked point');
    await choose(tab, 'Try again', 'Take one');
    await attempt(tab, 'd4 g7', 'left a marker');

    await choose(tab, 'Next', 'Flip both');
    await attempt(tab, 'c3 h8', 'Your own marker flipped too');
    await tab.marks('.pieces [data-piece="black marker"]', ['g7']);

    await tab.load();
    await tab.show('Rules');
    await tab.sees('Make one', TASK);
    assert.deepEqual(await page.locator('.steps .solved').allTextContents(), ['Place', 'Move', 'Flip']);
    await attempt(tab, 'c6 f6', 'That is a row');
    await attempt(tab, 'e6', 'earned a ring');

    await choose(tab, 'Next', 'six in a line');
    await attempt(tab, 'i9', 'any one of your rings');
    await attempt(tab, 'd7 b2', 'One ring scored');
    await tab.marks('.pieces [data-piece="white marker"]', ['d4']);

    await choose(tab, 'Next', 'Win now');
    await attempt(tab, 'g10 g7', 'a row for Black');
    await choose(tab, 'Try again', 'Win now');
    await attempt(tab, 'h5 h7', 'Take your row');
    await attempt(tab, 'f5', 'third ring');
    await attempt(tab, 'b2', 'You win');

    await tab.sees('If all 51 markers are on the board', '.lessons p');
    await tab.show('Analyse');
    await tab.hasMainLine(['f6', 'e5']);
  });

  it('works by touch on a phone, with the board and the task in view', async (test) => {
    const { tab, page } = await openTab(test, { ...PHONE, viewport: { width: 375, height: 553 } });
    const isInView = (/** @type {string} */ part) =>
      page.locator(part).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      });
    assert.ok(await isInView('.prompt p'));
    await tab.show('Rules');
    await tab.sees('Put the last', TASK);
    assert.ok(await isInView(TASK));
    for (const [name = '', task = ''] of [
      ['Win', 'Win now'],
      ['Flip', 'Flip both'],
    ]) {
      await choose(tab, name, task);
      assert.ok((await isInView(TASK)) && (await isInView('.board-frame')), name);
    }
    for (const point of ['c3', 'h8']) await tab.tap(point);
    await tab.marks('.will-flip', ['e5', 'f6', 'g7']);
    await tab.tap('h8');
    await tab.sees('Well done', TASK);
    await page.getByRole('button', { name: 'Next' }).dblclick();
    await tab.sees('Make one', TASK);
    assert.equal(await page.locator('.advice').count(), 0);
  });
});
