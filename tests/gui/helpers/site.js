// The static site in Chromium or Firefox, with its host in the test's hands.

import { newProfile } from './browser.js';
import { startHost } from './host.js';
import { SITE, sourcePath } from './server.js';
import { Tab } from './tab.js';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @import { BrowserName } from './browser.js' */

export { closeBrowser as closeBrowsers } from './browser.js';

export const SITE_FOLDER = SITE ?? sourcePath('build-site');

/**
 * A fresh profile and a host, before the first visit.
 * @param {TestContext} test
 * @param {BrowserName} name
 * @param {BrowserContextOptions} options
 */
export async function prepareVisit(test, name = 'chromium', options = {}) {
  const context = await newProfile(test, name, options);
  const tab = new Tab(await context.newPage());
  return { tab, page: tab.page, host: await startHost(test, SITE_FOLDER) };
}

/**
 * A host's `edit` that makes the workers do without JSPI, as Safari's must.
 * @param {string} path
 * @param {Buffer} content
 */
export const withoutJspi = (path, content) =>
  path.endsWith('/worker.js') ? `delete WebAssembly.Suspending;\n${content}` : content;

/**
 * An engine of the page's own, to speak UGI to.
 * @param {Page} page
 */
export async function engineIn(page) {
  const connection = await page.evaluateHandle(async () => {
    const start = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]'));
    const { Connection } = await import(new URL('../page/client/connection.js', start.src).href);
    return Connection.open(0);
  });
  return {
    /**
     * Sends commands that end with a `go`, and gives the last `info` line. With `stopAfter`, the search is
     * stopped that many milliseconds after it has reached depth 8, and `stopMs` is how long that took.
     * @param {string[]} commands
     * @param {number} [stopAfter]
     * @returns {Promise<{info: string, stopMs: number}>}
     */
    search: (commands, stopAfter) =>
      connection.evaluate(
        async (engine, terms) => {
          let [info, stoppedAt, isDue] = ['', NaN, terms.stopAfter !== undefined];
          const stop = () => {
            stoppedAt = performance.now();
            engine.send('stop');
          };
          await engine.exchange(terms.commands, 'bestmove', (/** @type {string} */ line) => {
            info = line;
            if (!isDue || !line.startsWith('info depth 8 ')) return;
            isDue = false;
            setTimeout(stop, terms.stopAfter);
          });
          return { info, stopMs: performance.now() - stoppedAt };
        },
        { commands, stopAfter },
      ),
  };
}

/**
 * The lines of a search, without what depends on its speed.
 * @param {string} text
 */
export const untimed = (text) => text.replace(/ (nps|time) \d+| \d+ nps$/gm, '');

/** @param {Tab} tab */
export async function watchWholeGame(tab) {
  const fast = { Player: 'Ringside', 'Time for an action': '0.01 s' };
  const fields = ['White', 'Black'].flatMap((side) =>
    Object.entries(fast).map(([name, label]) => [`${side} ${name}`, label]),
  );
  await tab.newGame(Object.fromEntries(fields));
  await tab.sees(/wins|A draw/);
  return tab.mainLine();
}

/**
 * The bytes of WebAssembly memory in all of the page's workers. It needs `reportingMemory`.
 * @param {Page} page
 */
export async function workersMemory(page) {
  const sizes = page.workers().map((worker) => worker.evaluate('memory.buffer.byteLength').catch(() => 0));
  return (await Promise.all(sizes)).reduce((/** @type {number} */ sum, size) => sum + Number(size), 0);
}

/**
 * A host's `edit` that makes each worker's memory a global.
 * @param {string} path
 * @param {Buffer} content
 */
export const reportingMemory = (path, content) =>
  path.endsWith('/program.js')
    ? String(content).replace('exports = instance.exports;', '$& self.memory = exports.memory;')
    : content;
