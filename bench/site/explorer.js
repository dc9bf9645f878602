// The page's figures in docs/explorer.md: scripts/check/test-web.sh [--site] bench/site/explorer.js

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';

import { EMPTY_BOARD, lineAsNodes } from '../../gui/page/game/notation.js';
import { run, temporaryFolder } from '../../tests/gui/helpers/server.js';
import { closeBrowser, openTab } from '../../tests/gui/helpers/tab.js';

const GAMES = 10_000;
// Random games part within a few actions. Every tenth is the one on show, so that late positions have games too.
const COPY_EVERY = 10;
// A ring here has twelve images, and so the most games to turn.
const FIRST_RING = 'c4 ';
const ACTIONS = 60;
const STEPS = 30;
// Longer than the site keeps an idle worker.
const THOUGHT_MS = 11_000;
const PATIENCE_MS = 300_000;
const STATUS = '.explorer [role=status]';

/**
 * @param {string} line
 * @param {number} number
 */
const savedGame = (line, number) => ({
  version: 2,
  id: `game-${number}`,
  names: { white: `Player ${number % 97}`, black: `Player ${number % 89}` },
  date: `${2000 + (number % 25)}-01-01`,
  result: ['p1win', 'p2win', 'draw'][number % 3],
  variant: 'standard',
  start: EMPTY_BOARD,
  root: {},
  nodes: lineAsNodes(line.split(' ')),
  last: ACTIONS,
  cursor: 0,
  opening: [],
  reviews: {},
  players: null,
  clock: null,
  data: {},
});

/**
 * Runs in the page. The milliseconds from a key, or from the switch, until the explorer's list is filled again.
 * @param {string} key
 * @returns {Promise<number>}
 */
function timeAnswer(key) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(Math.round(performance.now() - start));
    });
    observer.observe(/** @type {Element} */ (document.querySelector('.explored')), { childList: true });
    if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    else /** @type {HTMLElement} */ (document.querySelector('.explorer input')).click();
  });
}

after(closeBrowser);

it(`explores ${GAMES} games`, async (test) => {
  const book = join(temporaryFolder(test), 'book.txt');
  run([...`book --count ${GAMES} --length ${ACTIONS} --nodes 1 --margin 1000 --out`.split(' '), book]);
  const lines = readFileSync(book, 'utf8').match(/^[a-k].*/gm) ?? [];
  const shown = lines.find((line) => line.startsWith(FIRST_RING)) ?? '';
  const games = lines.map((line, index) => savedGame(index % COPY_EVERY ? line : shown, index));
  const { tab, page } = await openTab(test, { inBrowser: true });
  page.setDefaultTimeout(PATIENCE_MS);
  await tab.show('Games');
  await tab.restore({ format: 'ringside-library', version: 1, state: {}, games });
  await tab.sees(`of ${GAMES}`, '.pager');
  await tab.open(shown);
  await page.keyboard.press('Home');

  test.diagnostic(`the first answer, with the index: ${await page.evaluate(timeAnswer, '')} ms`);
  // The game on show is in the library too.
  assert.match(await page.locator(STATUS).innerText(), new RegExp(`^${GAMES + 1} games reach`));
  const times = [];
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    for (let step = 0; step < STEPS; ++step) times.push(await page.evaluate(timeAnswer, key));
  }
  test.diagnostic(`each step: ${times.join(' ')}`);
  times.sort((one, other) => one - other);
  test.diagnostic(`a step: median ${times[STEPS]} ms, longest ${times.at(-1)} ms`);
  await page.waitForTimeout(THOUGHT_MS);
  test.diagnostic(`the first ring, after a pause: ${await page.evaluate(timeAnswer, 'ArrowRight')} ms`);
  test.diagnostic(await page.locator(STATUS).innerText());
});
