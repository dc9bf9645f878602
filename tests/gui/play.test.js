import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { POINTS } from '../../gui/page/game/notation.js';
import { eventually, mockEngine, run } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';
import { positionOf } from './helpers/vectors.js';

/** @import { Tab } from './helpers/tab.js' */

const FAST = { 'Black Level': '1 (beginner)', 'Black Time for an action': '0.01 s' };
const OVER = /wins|A draw/;

/**
 * An action for White.
 * @param {Tab} tab
 * @param {string} status
 */
async function offeredAction(tab, status) {
  if (status.includes('must pass')) return 'pass';
  if (status.includes('row'))
    return `x${(await tab.page.locator('.row-button').first().innerText()).replace('–', '-')}`;
  if (status.includes('scores')) return `x${(await tab.points('.removable'))[0]}`;
  const taken = await tab.points('[data-piece]');
  if (status.includes('place')) return POINTS.slice(40).find((point) => !taken.includes(point)) ?? '';
  const { stdout } = run([], `position startpos moves ${(await tab.mainLine()).join(' ')}\nquery moves\n`);
  return stdout.split(/\s/)[1] ?? '';
}

/**
 * How the page's game ended, by the engine's own account.
 * @param {Tab} tab
 * @param {string} variant
 */
async function refereedResult(tab, variant) {
  const script = `setoption name Variant value ${variant}\nposition startpos moves ${(await tab.mainLine()).join(' ')}\nquery result\n`;
  return (
    { p1win: /White wins/, p2win: /Black wins/, draw: /A draw/ }[
      run([], script).stdout.trim().split(' ')[1] ?? ''
    ] ?? /no result/
  );
}

describe('playing', () => {
  after(closeBrowser);

  it('plays a whole game against the engine, and a rematch', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.newGame(FAST);
    for (;;) {
      await tab.sees(/White (to|has|scores)|wins|A draw/);
      const status = await tab.status.innerText();
      if (OVER.test(status)) break;
      await tab.play(await offeredAction(tab, status));
    }
    assert.match(await tab.status.innerText(), await refereedResult(tab, 'standard'));
    const markers = await tab.points('[data-piece$=marker]');
    assert.equal(await page.locator('.supply b').innerText(), String(51 - markers.length));
    const rings = await tab.points('[data-piece="black ring"]');
    assert.equal(await page.locator('[data-side=black] .score .ring').count(), 5 - rings.length);

    await tab.press('Rematch');
    await tab.sees('Black to place');
    assert.equal(await page.locator('.player.top .name').innerText(), 'Ringside level 1');
    assert.equal((await tab.mainLine()).length, 1);
  });

  it('lets two engines play blitz', async (test) => {
    const { tab } = await openTab(test);
    await tab.newGame({
      'White Player': 'Ringside',
      'White Time for an action': '0.01 s',
      ...FAST,
      Variant: 'Blitz: one ring wins',
    });
    await tab.sees(OVER);
    assert.match(await tab.status.innerText(), await refereedResult(tab, 'blitz'));
  });

  it('shows a forced pass, and the ends of a game', async (test) => {
    const { tab } = await openTab(test);
    await tab.playFrom(positionOf('A player whose rings are all blocked'));
    await tab.sees('White has no move and must pass.');
    await tab.play('pass');
    await tab.sees('White had no move and passed. Black to move.');
    await tab.press('Resign');
    await tab.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await tab.sees('Black resigned. White wins.');

    await tab.playFrom(positionOf('The 51st marker with level scores'));
    await tab.play('i10-i11');
    await tab.sees('The markers have run out. A draw');
  });

  it('gives a hint, and takes back a turn with the reply to it', async (test) => {
    const { tab } = await openTab(test);
    await tab.playFrom(positionOf('A jump lands'), { 'Black Player': 'Ringside', ...FAST });
    await tab.press('Hint');
    await tab.sees('Try');
    assert.equal(await tab.page.locator('.advice.arrow').count(), 1);
    await tab.play(/Try (.*)\./.exec(await tab.status.innerText())?.[1] ?? '');
    await eventually('Black has replied', async () => (await tab.mainLine()).length === 2);
    await tab.press('Undo');
    assert.deepEqual(await tab.mainLine(), []);
    assert.deepEqual(await tab.points('[data-piece$=marker]'), ['f3', 'f4', 'f5']);
  });

  it('warns before a blunder, if asked to', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.press('Settings');
    await page.getByLabel('Warn me before a blunder').check();
    // A size that the engine refuses does not become a setting.
    const memory = page.getByLabel('Ringside’s memory');
    await memory.evaluate((choices) => choices.append(new Option('Too much', '99999999')));
    await memory.selectOption('Too much');
    await tab.sees('Ringside refused that', 'dialog .error');
    assert.doesNotMatch(await page.evaluate(() => localStorage['ringside.settings']), /hash/);
    await tab.press('Done');
    // Any move of the ring on a2 makes White's third row, and d5-f5 makes Black's.
    await tab.playFrom('WW2/1w5/1w6/1w2W4/1wbbwbb3/9/10/9/8/7/BBB1 w 2 2 -');
    for (const answer of ['Take it back', 'Play it']) {
      await tab.click('d5');
      await tab.click('f5');
      await tab.sees(/d5-f5 is a blunder: .* to 0%/);
      assert.deepEqual(await tab.mainLine(), []);
      await tab.press(answer);
    }
    await tab.sees('Black has a row');
    assert.deepEqual(await tab.mainLine(), ['d5-f5']);
  });

  it('runs, pauses and flags the clocks', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.stopTime();
    await tab.newGame({ 'Black Player': 'A person', Clock: '1 min', Increment: '2 s' });
    await tab.play('f6');
    await page.clock.fastForward(20_000);
    assert.deepEqual(await page.getByRole('timer').allInnerTexts(), ['1:02', '0:40']);
    await tab.press('Pause');
    await page.clock.fastForward(100_000);
    await tab.press('Resume');
    assert.deepEqual(await page.getByRole('timer').allInnerTexts(), ['1:02', '0:40']);
    await tab.load();
    assert.deepEqual(await page.getByRole('timer').allInnerTexts(), ['1:02', '0:40']);
    await page.clock.fastForward(41_000);
    await tab.sees('Black ran out of time. White wins.');
  });

  it('drives an outside engine with plain UGI, and survives its faults', async (test) => {
    const engine = mockEngine(test, 'Mock', ['E5', 'f6', 'crash']);
    const { tab } = await openTab(test, { words: [...engine.words, 'option.Book=my book.txt'] });
    await tab.newGame({ 'Black Player': 'Mock' });
    await tab.play('f6');
    await eventually('it has replied', async () => (await tab.mainLine()).length === 2);
    const greeting = ['ugi', 'setoption name Book value my book.txt', 'isready', 'uginewgame', 'isready'];
    assert.deepEqual(engine.heard(), [...greeting, 'position startpos moves f6', 'go movetime 1000']);
    await tab.play('g7');
    await tab.sees('Mock cannot play: it chose "f6", which is illegal.');
    await tab.press('Resume');
    await tab.sees(/Mock cannot play: it exited with status 3 after .out of cheese/);
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5', 'g7']);
  });
});
