// The figures of docs/site.md: scripts/check/test-web.sh --site bench/site/measure.js

import { after, it } from 'node:test';
import { gzipSync } from 'node:zlib';

import { run } from '../../tests/gui/helpers/server.js';
import { closeBrowsers, engineIn, prepareVisit, withoutJspi } from '../../tests/gui/helpers/site.js';
import { WHITE_WIN } from '../../tests/gui/helpers/vectors.js';

const ROUNDS = 5;
const STOPS = 20;
const SEARCH = [
  'setoption name Hash value 16',
  'uginewgame',
  `position startpos moves ${WHITE_WIN.split(' ').slice(0, 24).join(' ')}`,
  'go nodes 300000',
];

/** @param {string} text */
const lastRate = (text) => Number([...text.matchAll(/ nps (\d+)/g)].at(-1)?.[1]);

after(closeBrowsers);

for (const browser of /** @type {const} */ (['chromium', 'firefox'])) {
  for (const hasJspi of [true, false]) {
    it(`${browser}${hasJspi ? '' : ' without JSPI'}`, async (test) => {
      const { tab, page, host } = await prepareVisit(test, browser);
      if (!hasJspi) host.edit = withoutJspi;
      await tab.load(host.address);
      if (hasJspi) {
        await page.evaluate(async () => void (await navigator.serviceWorker.ready));
        const bytes = host.sent.reduce((sum, content) => sum + gzipSync(content).length, 0);
        test.diagnostic(`first visit: ${bytes} bytes with gzip`);
        test.diagnostic(`JSPI: ${await page.evaluate(() => 'Suspending' in WebAssembly)}`);
      }
      const engine = await engineIn(page);
      let [web, native] = [0, 0];
      for (let round = 0; round < ROUNDS; ++round) {
        web = Math.max(web, lastRate((await engine.search(SEARCH)).info));
        native = Math.max(native, lastRate(run([], SEARCH.join('\n')).stdout));
      }
      test.diagnostic(`speed: ${web} nodes a second, ${Math.round((100 * web) / native)}% of native`);
      const waits = [];
      for (let stop = 0; stop < STOPS; ++stop)
        waits.push(Math.round((await engine.search(['go infinite'], 50 + 3 * stop)).stopMs));
      waits.sort((one, other) => one - other);
      test.diagnostic(`stop: median ${waits[STOPS / 2]} ms, longest ${waits.at(-1)} ms`);
    });
  }
}
