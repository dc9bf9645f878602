// The page's figures in docs/explorer.md: scripts/check/test-web.sh [--site] bench/site/explorer.js

import { after, it } from 'node:test';

import { EMPTY_BOARD, lineAsNodes } from '../../gui/page/game/notation.js';
import { run } from '../../tests/gui/helpers/server.js';
import { closeBrowser, openTab } from '../../tests/gui/helpers/tab.js';

const GAMES = 10_000;
// The library holds each line this often, so that some games reach every position of the one on show.
const COPIES = 20;
const ACTIONS = 60;
const STEPS = 30;
const PATIENCE_MS = 900_000;

/**
 * @param {string} line
 * @param {number} number
 */
const savedGame = (line, number) => ({
  ...{ version: 2, id: `game-${number}`, variant: 'standard', start: EMPTY_BOARD, root: {}, cursor: 0 },
  ...{ nodes: lineAsNodes(line.split(' ')), last: ACTIONS, result: 'none', opening: [], reviews: {} },
  ...{ players: null, clock: null, data: {}, date: `${2000 + (number % 25)}-01-01` },
  names: { white: `Player ${number % 97}`, black: `Player ${number % 89}` },
});

/**
 * Runs in the page. The milliseconds from a key, or from the switch, until the explorer's list is filled again.
 * @param {string} key
 * @returns {Promise<number>}
 */
function timeAnswer(key) {
  return new Promise((resolve) => {
    const start = performance.now();
    const list = /** @type {Element} */ (document.querySelector('.explored'));
    new MutationObserver(() => resolve(performance.now() - start)).observe(list, { childList: true });
    if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    else /** @type {HTMLElement} */ (document.querySelector('.explorer input')).click();
  });
}

after(closeBrowser);

it(`explores ${GAMES} games`, async (test) => {
  const book = run(`book --count ${GAMES / COPIES} --length ${ACTIONS} --nodes 1 --margin 1000`.split(' '));
  const lines = book.stdout.split('\n').filter((line) => /^[a-k]/.test(line));
  const games = Array.from({ length: GAMES }, (_, index) =>
    savedGame(lines[index % lines.length] ?? '', index),
  );
  const { tab, page } = await openTab(test, { inBrowser: true });
  page.setDefaultTimeout(PATIENCE_MS);
  await tab.show('Games');
  await tab.restore({ format: 'ringside-library', version: 1, state: {}, games });
  await tab.sees(/Added 10,?000 games/, 'body');
  await tab.open(lines[0] ?? '');
  await page.keyboard.press('Home');
  await page.getByLabel('Engine', { exact: true }).uncheck();

  test.diagnostic(`the first answer, with the index: ${Math.round(await page.evaluate(timeAnswer, ''))} ms`);
  test.diagnostic(await page.locator('.explorer [role=status]').innerText());
  const times = [];
  for (const key of ['ArrowRight', 'ArrowLeft']) {
    for (let step = 0; step < STEPS; ++step) times.push(Math.round(await page.evaluate(timeAnswer, key)));
  }
  const atStart = times.at(-1);
  times.sort((one, other) => one - other);
  test.diagnostic(
    `a step: median ${times[STEPS]} ms, longest ${times.at(-1)} ms, to the start ${atStart} ms`,
  );
});
