// What must work in each browser.

import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { run } from '../helpers/server.js';
import {
  closeBrowsers,
  engineIn,
  prepareVisit,
  untimed,
  watchWholeGame,
  withoutJspi,
} from '../helpers/site.js';
import { WHITE_WIN } from '../helpers/vectors.js';

const POSITION = `position startpos moves ${WHITE_WIN.split(' ').slice(0, 20).join(' ')}`;

/** @param {string} info */
const nodesOf = (info) => Number(/ nodes (\d+)/.exec(info)?.[1]);

after(closeBrowsers);

for (const browser of /** @type {const} */ (['chromium', 'firefox'])) {
  describe(`searching in ${browser}`, () => {
    for (const hasJspi of [true, false]) {
      it(`has the native nodes, and keeps the table over a stop${hasJspi ? '' : ', without JSPI'}`, async (test) => {
        const { tab, page, host } = await prepareVisit(test, browser);
        if (!hasJspi) host.edit = withoutJspi;
        await tab.load(host.address);
        const engine = await engineIn(page);
        const long = [POSITION, 'go nodes 100000'];
        const native = run([], long.join('\n')).stdout.trim().split('\n').at(-2) ?? '';
        assert.equal(untimed((await engine.search(long)).info), untimed(native));

        const cold = await engine.search(['uginewgame', 'go depth 8']);
        await engine.search(['uginewgame', 'go infinite'], 0);
        const warm = await engine.search(['go depth 8']);
        assert.ok(nodesOf(warm.info) < nodesOf(cold.info), `${warm.info} after ${cold.info}`);
      });
    }
  });
}

describe('the site in firefox', () => {
  it('plays a whole game', async (test) => {
    const { tab, host } = await prepareVisit(test, 'firefox');
    await tab.load(host.address);
    await tab.play('f6');
    await tab.sees('White to place');
    const actions = await watchWholeGame(tab);
    assert.equal(
      run([], `position startpos moves ${actions.join(' ')}\nquery gameover\n`).stdout,
      'response true\n',
    );
  });

  it('imports a record, and reviews a game as `analyze` does', async (test) => {
    const { tab, page, host } = await prepareVisit(test, 'firefox');
    const importText = async (/** @type {string} */ text) => {
      await tab.show('Games');
      await page.getByLabel('Record to import').fill(text);
      await tab.press('Import');
      await page.locator('.board-view.analysis').waitFor();
    };
    await tab.load(host.address);
    const sgf = run(['convert', '-', '--to', 'sgf'], WHITE_WIN).stdout;
    await importText(sgf);
    await tab.hasMainLine(WHITE_WIN.split(' '));

    const opening = WHITE_WIN.split(' ').slice(0, 14).join(' ');
    await importText(opening);
    await tab.press('Review the game');
    await page.locator('.graph').waitFor();
    const { accuracy } = JSON.parse(run(['analyze', '-', '--json', '--no-cache'], opening).stdout);
    const accuracies = [accuracy.white, accuracy.black].map((value) => `${Math.round(value)}%`);
    assert.deepEqual(await page.locator('.accuracy').allInnerTexts(), accuracies);
  });
});
