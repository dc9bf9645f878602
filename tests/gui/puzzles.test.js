import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';

import { mergeProgress, withOutcome } from '../../gui/page/puzzles/progress.js';
import { eventually, run, sourcePath } from './helpers/server.js';
import { PHONE, closeBrowser, openTab } from './helpers/tab.js';

/** @import { Tab } from './helpers/tab.js' */

/** @type {{position: string, solution: string[], turns: number, level: number}[]} */
const SHIPPED = run(['puzzles', '--shipped'])
  .stdout.trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const WON = '4/7/8/2wbb4/10/wwwW1w3/wwbW1bBw1w/bb2bbw2/wb1wwBWB/w1wbw1w/bb1b w 2 2 -';

/**
 * @param {string} position
 * @param {string[]} actions
 * @param {string} question
 */
function query(position, actions, question) {
  const answer = run([], `position fen ${position} moves ${actions.join(' ')}\nquery ${question}\n`).stdout;
  return answer.trim().split(' ').slice(1);
}

/**
 * The puzzle on show, once it is not `earlier`.
 * @param {Tab} tab
 * @param {{position: string}} [earlier]
 */
async function puzzleOn(tab, earlier) {
  const shown = () => tab.page.locator('.puzzles[data-state="person"]').getAttribute('data-position');
  await eventually('a new puzzle is on show', async () => (await shown()) !== earlier?.position);
  const position = await shown();
  return SHIPPED.find((puzzle) => puzzle.position === position) ?? assert.fail(`${position} is not shipped`);
}

/**
 * Plays the winner's actions, and leaves the others to the page.
 * @param {Tab} tab
 * @param {{position: string, solution: string[]}} puzzle
 */
async function solve(tab, { position, solution }) {
  const [winner] = query(position, [], 'p1turn');
  for (const [index, action] of solution.entries()) {
    const before = solution.slice(0, index);
    if (query(position, before, 'p1turn')[0] !== winner) continue;
    await tab.hasMainLine(before);
    await tab.page.locator('.puzzles[data-state="person"]').waitFor();
    await tab.play(action);
  }
}

/**
 * @param {Tab} tab
 * @param {{position: string, solution: string[]}} puzzle
 */
async function playWrongly(tab, { position, solution }) {
  const wrong = query(position, [], 'moves').find((action) => action !== solution[0]) ?? '';
  await tab.play(wrong);
  await tab.sees(new RegExp(`^${wrong} (lets|only draws|does not win)`));
}

/**
 * @param {Tab} tab
 * @param {number} level
 */
async function chooseLevel(tab, level) {
  const earlier = await puzzleOn(tab);
  await tab.page.getByLabel('Level', { exact: true }).selectOption(String(level));
  return puzzleOn(tab, earlier);
}

describe('the Puzzles tab', () => {
  after(closeBrowser);

  it('defends, follows a success with a harder puzzle, and remembers it', async (test) => {
    const { tab } = await openTab(test);
    await tab.open('1.f6 2.e5');
    await tab.show('Puzzles');
    const first = await chooseLevel(tab, 12);
    assert.equal(first.level, 12);
    const example = () => tab.page.getByLabel('Type an action').getAttribute('placeholder');
    const firstExample = await example();
    await solve(tab, first);
    await tab.sees('Solved!');
    await tab.hasMainLine(first.solution);
    await tab.press('Next puzzle');
    const second = await puzzleOn(tab, first);
    assert.ok(second.level > first.level);
    assert.equal(await example(), firstExample, 'the example owes nothing to the position');

    await tab.load();
    assert.deepEqual(await puzzleOn(tab), second);
    await tab.sees('1 of 1000 solved', '.standing');
    await tab.show('Analyse');
    await tab.hasMainLine(['f6', 'e5']);
  });

  it('refuses a wrong action, gives hints, and goes on with an easier puzzle', async (test) => {
    const { tab } = await openTab(test);
    await tab.show('Puzzles');
    const puzzle = await chooseLevel(tab, 10);
    await playWrongly(tab, puzzle);
    await tab.press('Try again');
    await tab.hasMainLine([]);
    const [move = ''] = puzzle.solution;
    await tab.press('Hint');
    await tab.sees(`Look at the ring on ${move.split('-')[0]}.`);
    await tab.press('Hint');
    await tab.sees(`Try ${move}.`);
    await solve(tab, puzzle);
    await tab.sees('Done, with some help.');
    await tab.sees('0 of 1000 solved, 1 more with help', '.standing');
    await tab.press('Next puzzle');
    assert.ok((await puzzleOn(tab, puzzle)).level < puzzle.level);
  });

  it('accepts another action that wins as fast', async (test) => {
    const { tab } = await openTab(test);
    await tab.show('Puzzles');
    const { position, solution } = await puzzleOn(tab);
    assert.equal(solution.length, 3, 'a newcomer starts with a move, its row and a ring');
    // Whichever ring is taken last, the game ends.
    const before = solution.slice(0, -1);
    const other = query(position, before, 'moves').find((action) => action !== solution.at(-1)) ?? '';
    assert.match(other, /^x/);
    await solve(tab, { position, solution: [...before, other] });
    await tab.sees('Solved!');

    await tab.press('Analyse');
    await tab.press('Review the game');
    await tab.page.locator('.tally').waitFor();
    await tab.show('Coach');
    await tab.sees('no games with names', '.habits p');
  });

  it('shows the solution on a phone, which it fits', async (test) => {
    const { tab, page } = await openTab(test, { ...PHONE, viewport: { width: 375, height: 553 } });
    await tab.show('Puzzles');
    const { position, solution } = await puzzleOn(tab);
    await playWrongly(tab, { position, solution });
    const edges = [];
    for (const part of ['.player.top', '.board', '.player:not(.top)', '.prompt']) {
      const { y, height } = (await page.locator(part).boundingBox()) ?? assert.fail(part);
      edges.push(y, y + height);
    }
    const inOrder = [0, ...edges, 553];
    assert.deepEqual(
      inOrder,
      [...inOrder].sort((one, other) => one - other),
      'all is in view, and nothing overlaps',
    );
    await tab.press('Solution');
    await tab.sees('That was the solution.');
    await tab.hasMainLine(solution);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  });

  it('keeps a puzzle from the library within reach, and leaves the level alone', async (test) => {
    const { tab, page } = await openTab(test);
    const own = [...SHIPPED].reverse().find(({ turns }) => turns === 2) ?? assert.fail();
    await tab.open(`fen ${own.position} moves ${own.solution.join(' ')}`);
    await tab.show('Puzzles');
    const first = await puzzleOn(tab);
    await page.getByLabel('From').selectOption('own');
    assert.equal((await puzzleOn(tab, first)).position, own.position);
    await tab.press('Hint');
    await tab.load();
    assert.equal((await puzzleOn(tab)).position, own.position);
    await tab.press('Next');
    await tab.isTold('hold no new puzzle');
    await solve(tab, await puzzleOn(tab));
    await tab.sees('1 of 1 solved', '.standing');
    await tab.sees('1: solved', '.about .field');
    await page.getByLabel('From').selectOption('shipped');
    assert.equal((await puzzleOn(tab, own)).level, 1);
  });

  it('goes on from the progress of 0.2.0, and merges two copies', async (test) => {
    const stored = JSON.parse(readFileSync(sourcePath('tests/samples/board-library-reviewed.json'), 'utf8'))
      .state.puzzles;
    const { tab } = await openTab(test);
    await tab.show('Games');
    await tab.paste(readFileSync(sourcePath('tests/samples/board-library-reviewed.json'), 'utf8'));
    await tab.lists(2);
    await tab.show('Puzzles');
    assert.equal((await puzzleOn(tab)).position, stored.current.position);
    await tab.sees('1 of 1000 solved', '.standing');

    const [solved = ''] = Object.keys(stored.outcomes);
    const own = [{ position: 'mine', solution: [] }];
    const glanced = {
      ...stored,
      version: 2,
      outcomes: { [solved]: 'skipped', other: 'skipped' },
      level: 9,
      own,
    };
    const merged = { ...stored, version: 2, outcomes: { ...stored.outcomes, other: 'skipped' }, own };
    assert.deepEqual(mergeProgress(glanced, stored), merged);
    assert.deepEqual(mergeProgress(stored, glanced), merged);
    // The easy puzzle that was on show before the file came does not set the level back.
    const late = withOutcome(
      glanced,
      { position: 'easy', variant: 'standard', solution: [], turns: 1, level: 1 },
      'solved',
    );
    assert.deepEqual([late.level, late.current, late.outcomes.easy], [9, stored.current, 'solved']);
  });

  it('leaves proofs to Analyse, which adds their lines', async (test) => {
    const { tab } = await openTab(test);
    await tab.open(WON);
    await tab.press('Solve');
    await tab.sees('White wins in 5 actions', '.proof p');
    await tab.press('Add the line');
    await eventually('the line is listed', async () => (await tab.page.locator('.action').count()) === 5);
    assert.equal((await tab.mainLine()).length, 5, 'on a bare position the line is the game');
  });
});
