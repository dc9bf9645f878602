import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { eventually } from './helpers/server.js';
import { PHONE, closeBrowser, openTab } from './helpers/tab.js';
import { WHITE_WIN, positionOf } from './helpers/vectors.js';

const JUMP = positionOf('A jump lands');
const ROW_OF_SIX = positionOf('A row of six');

/**
 * The controls on show that are too small for a finger.
 * @param {Element[]} controls
 */
const tooSmall = (controls) =>
  controls
    .map((control) => control.closest('.toggle') ?? control)
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return Math.round(Math.min(width, height)) < 44;
    })
    .map((control) => control.ariaLabel ?? control.textContent);

/**
 * Where the text of each tab is.
 * @param {import('playwright-core').Page} page
 * @returns {Promise<DOMRect[]>}
 */
const namesOfTabs = (page) =>
  page.locator('nav a').evaluateAll((tabs) =>
    tabs.map((tab) => {
      const range = new Range();
      range.selectNodeContents(tab);
      return range.getBoundingClientRect().toJSON();
    }),
  );

describe('the board', () => {
  after(closeBrowser);

  it('previews a dragged move, and animates it', async (test) => {
    const { tab, page } = await openTab(test, { animate: true });
    await tab.playFrom(JUMP);
    await tab.hover('f2');
    await page.mouse.down();
    await tab.hover('f6');
    await tab.marks('.will-flip', ['f3', 'f4', 'f5']);
    assert.deepEqual(
      (await tab.points('.legal')).filter((point) => point.startsWith('f')),
      ['f6'],
    );
    await tab.hover('f7');
    await page.mouse.up();
    assert.deepEqual(await tab.points('.will-flip'), []);

    await page.evaluate(() => {
      addEventListener('animationstart', (event) =>
        document.body.classList.add(`saw-${event.animationName}`),
      );
    });
    await tab.hover('f2');
    await page.mouse.down();
    await tab.hover('f6');
    await page.mouse.up();
    await page.locator('.saw-turn-over').waitFor();
    assert.deepEqual(await tab.points('[data-piece="black marker"]'), ['f3', 'f5']);
    assert.deepEqual(await tab.attributes('.last-move', 'data-action'), ['f2-f6']);
  });

  it('offers a choice of overlapping rows, and then of rings, either way up', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.playFrom(ROW_OF_SIX);
    await tab.press('Flip the board (F)');
    await tab.play('e5-f5');
    await tab.sees('White has a choice of rows');
    assert.deepEqual(await page.locator('.row-button').allInnerTexts(), ['e2–e6', 'e3–e7']);
    await tab.hover('e3');
    await tab.marks('.cross', ['e2', 'e3', 'e4', 'e5', 'e6']);
    await tab.hover('e6');
    await tab.marks('.cross', ['e3', 'e4', 'e5', 'e6', 'e7']);
    await tab.click('e6');
    await tab.marks('.removable', ['a2', 'a3', 'a4', 'a5', 'f5']);
    await tab.play('xa3');
    assert.deepEqual(await tab.mainLine(), ['e5-f5', 'xe3-e7', 'xa3']);
    assert.deepEqual(await tab.points('[data-piece$=marker]'), ['e2']);
  });

  it('is worked by the keyboard alone', async (test) => {
    const { tab, page } = await openTab(test);
    const type = async (/** @type {string} */ keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await tab.playFrom(JUMP);
    await page.getByRole('button', { name: 'Settings' }).focus();
    await type('Tab ArrowDown ArrowDown ArrowDown ArrowDown Enter ArrowUp ArrowUp ArrowUp ArrowUp');
    await tab.marks('.will-flip', ['f3', 'f4', 'f5']);
    await type('Enter');
    await tab.sees('Black to move');
    await type('/ k 7 - a 2 Enter');
    await tab.isTold(/k7-a2/);
    await page.keyboard.insertText('k7–k7');
    await type('Enter');
    await tab.isTold(/^'?k7-k7/);
    await type('K 7 - J 6 Enter');
    await tab.sees('White to move');
    await type('Escape ArrowLeft');
    await tab.sees('an earlier position');
    await type('End U');
    assert.deepEqual(await tab.mainLine(), ['f2-f6']);
    // Ctrl-Y on a Russian keyboard.
    await page.dispatchEvent('body', 'keydown', { key: 'н', code: 'KeyY', ctrlKey: true });
    await tab.hasMainLine(['f2-f6', 'k7-j6']);
  });

  it('scrolls under a swipe, previews at a first tap, and acts at the second', async (test) => {
    const { tab, page } = await openTab(test, PHONE);
    const tools = await page.context().newCDPSession(page);
    /** @type {(from: string, to: string) => Promise<void>} */
    const swipe = async (from, to) => {
      const [[x, y], [endX, endY]] = [await tab.locate(from), await tab.locate(to)];
      await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      for (const share of [0.25, 0.5, 1, 1]) {
        const touchPoints = [{ x: x + share * (endX - x), y: y + share * (endY - y) }];
        await tools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
      }
      // A finger that rests before it lifts sets nothing gliding.
      await page.waitForTimeout(150);
      await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const scrolled = () => page.evaluate(() => scrollY);
    await swipe('c4', 'i7');
    await swipe('f3', 'f8');
    await eventually('the page has scrolled', scrolled);
    assert.deepEqual(await tab.points('[data-piece]'), []);

    await tab.playFrom(JUMP);
    await swipe('f2', 'f6');
    await tab.sees('Black to move');
    assert.equal(await scrolled(), 0);
    await page.keyboard.press('u');
    await tab.tap('f2');
    await tab.tap('f6');
    await tab.marks('.will-flip', ['f3', 'f4', 'f5']);
    await tab.sees('Tap again', '.tap-again');
    await tab.tap('f6');
    await tab.sees('Black to move');

    await tab.playFrom(ROW_OF_SIX);
    await tab.tap('e5');
    await tab.tap('f5');
    await tab.sees('a choice of rows');
    await tab.tap('e7');
    await tab.tap('e2');
    await tab.marks('.cross', ['e2', 'e3', 'e4', 'e5', 'e6']);
    await tab.tap('e2');
    await tab.sees('White scores');
    // Neither the ring where a swipe starts nor the one where it ends is removed.
    await swipe('a2', 'f5');
    await tab.tap('a3');
    await tab.hasMainLine(['e5-f5', 'xe2-e6', 'xa3']);
  });

  it('fits every view into a phone, and follows the chosen theme', async (test) => {
    const { tab, page } = await openTab(test, { ...PHONE, colorScheme: 'dark' });
    await tab.open(`[White "${'W'.repeat(90)}"]\n\n1.f6`);
    await tab.show('Play');
    await tab.open(WHITE_WIN);
    const views = await page.locator('nav a').allInnerTexts();
    for (const view of views) {
      await tab.show(view);
      if (view === 'Games') await tab.sees('WWW', '.games');
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
        view,
      );
      assert.deepEqual(
        await page.locator('button, select, input, textarea, nav a').evaluateAll(tooSmall),
        [],
        view,
      );
    }
    assert.equal(new Set((await namesOfTabs(page)).map(({ top }) => top)).size, 1);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const names = await namesOfTabs(page);
    assert.ok(names.every(({ right, height }) => right <= PHONE.viewport.width && height > 20));
    for (const [index, name] of names.entries()) {
      const next = names[index + 1];
      if (next?.top === name.top) assert.ok(next.left - name.right > 9, 'large names stand apart');
    }
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    assert.ok((await brightness()) < 60);
    await tab.press('Settings');
    await page.getByLabel('Theme').selectOption('Light');
    await tab.load();
    assert.ok((await brightness()) > 200);
  });
});
