// The site as an app: offline, updated, short of a feature, and within its memory.

import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';

import { eventually, sourcePath, temporaryFolder } from '../helpers/server.js';
import {
  SITE_FOLDER,
  closeBrowsers,
  engineIn,
  prepareVisit,
  reportingMemory,
  withoutJspi,
  workersMemory,
} from '../helpers/site.js';
import { Tab } from '../helpers/tab.js';
import { WHITE_WIN } from '../helpers/vectors.js';

/** @import { TestContext } from 'node:test' */
/** @import { Page } from 'playwright-core' */

/** @param {string} folder */
const versionOf = (folder) => readdirSync(folder).find((name) => name.startsWith('v-')) ?? 'none';

/**
 * The versions of which the page has loaded a file.
 * @param {Page} page
 */
async function versionsIn(page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return [...new Set(addresses.flatMap((address) => /v-\w{12}/.exec(address) ?? []))];
}

/**
 * Builds a site that differs by a comment in its program.
 * @param {TestContext} test
 */
function nextRelease(test) {
  const folder = temporaryFolder(test);
  const [program, site] = [join(folder, 'program'), join(folder, 'site')];
  cpSync(join(SITE_FOLDER, versionOf(SITE_FOLDER), 'wasm'), program, { recursive: true });
  appendFileSync(join(program, 'ringside.js'), '// the next release\n');
  execFileSync(process.execPath, [sourcePath('gui/site/assemble.js'), program, site]);
  return site;
}

/** @param {Page} page */
const becomesKept = (page) =>
  eventually('the site is kept', () => page.evaluate(() => navigator.serviceWorker.controller !== null));

describe('the site', () => {
  after(closeBrowsers);

  it('can be installed, and works once its host has gone', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    await tab.load(host.address);
    await tab.isTold('ready for use offline');
    const tools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );

    host.stop();
    await tools.send('Network.clearBrowserCache');
    await tab.load(`${host.address}index.html?from=somewhere`);
    await tab.play('f6');
    await tab.sees('White to place');
    await tab.open(WHITE_WIN);
    await tab.hasMainLine(WHITE_WIN.split(' '));
  });

  it('updates as a whole or not at all, and keeps the games and an old tab', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    await tab.load(host.address);
    await becomesKept(page);
    await tab.open('f6 e5 g7');
    const [old, next] = [versionOf(host.folder), versionOf((host.folder = nextRelease(test)))];
    assert.notEqual(old, next);

    // The upload is not yet complete.
    host.edit = (path, content) => (path.endsWith('.wasm') ? content.subarray(0, 1000) : content);
    const other = await tab.another();
    await other.page.evaluate(async () => {
      const { installing } = await (
        await navigator.serviceWorker.ready
      )
        .update()
        .then(() => navigator.serviceWorker.ready);
      if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    });
    await other.load();
    assert.deepEqual(await versionsIn(other.page), [old]);

    host.edit = (_path, content) => content;
    await eventually('the update is stored', async () => {
      await other.load();
      return (await versionsIn(other.page)).includes(next);
    });
    assert.deepEqual(await versionsIn(other.page), [next]);
    await other.hasMainLine(['f6', 'e5', 'g7']);

    // The host no longer has the files that the first tab needs for another engine.
    const tools = await page.context().newCDPSession(page);
    await tools.send('Network.clearBrowserCache');
    await engineIn(page);
    assert.match((await (await engineIn(page)).search(['go depth 1'])).info, /depth 1/);

    const later = new Tab(await page.context().newPage());
    for (const each of [page, other.page]) await each.close();
    await eventually('the old version has gone', async () => {
      await later.page.goto('about:blank');
      await later.load(host.address);
      return (await later.page.evaluate(() => caches.keys())).length === 1;
    });
    await later.hasMainLine(['f6', 'e5', 'g7']);
  });

  it('charges no time away, and offers to keep a game once it is over', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    await page.addInitScript(() => {
      if (location.port) localStorage['ringside.reminded'] = '0';
      addEventListener('pageshow', (event) => event.persisted && (sessionStorage.wasCached = 'yes'));
      StorageManager.prototype.persist = async () => Boolean((sessionStorage.wasAsked = 'yes'));
      // An hour passes while the page is away.
      let away = 0;
      const now = performance.now.bind(performance);
      performance.now = () => now() + away;
      document.addEventListener('freeze', () => (away += 3_600_000));
    });
    await tab.load(host.address);
    await becomesKept(page);
    await tab.newGame({ 'Black Player': 'A person', Clock: '30 min' });
    await tab.play('f6');
    await page.goto(`${host.address}${versionOf(host.folder)}/page/icon.svg`);
    await page.evaluate(() => history.back());
    await eventually('it is back', () =>
      page
        .evaluate(() => sessionStorage.wasCached && document.querySelector('.clock.running') !== null)
        .catch(() => false),
    );
    await tab.sees(/^Black to place a ring.$/);

    assert.equal(await page.locator('.reminder').count(), 0);
    await tab.press('Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await tab.sees('may erase your games', '.reminder');
    assert.equal(await page.evaluate(() => sessionStorage.wasAsked), undefined);
    await tab.press('Ask it to keep them');
    await page.locator('.reminder').waitFor({ state: 'detached' });
    assert.equal(await page.evaluate(() => sessionStorage.wasAsked), 'yes');
  });

  it('warns in Safari whatever it has promised, once there is something to lose', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    await page.addInitScript(() => {
      if (location.port) localStorage['ringside.reminded'] = '0';
      Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
      StorageManager.prototype.persisted = async () => true;
    });
    await tab.load(host.address);
    await tab.open('f6 e5');
    await tab.stored();
    assert.equal(await page.locator('.reminder').count(), 0);
    await page.getByLabel('Comment').fill('Mine.');
    await tab.sees('after a week without a visit', '.reminder');
    assert.equal((await tab.savedFile('Save the library')).games.length, 1);
    await page.locator('.reminder').waitFor({ state: 'detached' });
  });

  it('tells a browser what it lacks', async (test) => {
    const cases = [
      ['delete window.WebAssembly', /lacks: WebAssembly\./],
      ['WebAssembly.validate = (bytes) => !bytes.includes(253)', /lacks: WebAssembly SIMD\./],
      ['WebAssembly.validate = (bytes) => !bytes.includes(25)', /lacks: WebAssembly exceptions\./],
      ['delete window.Worker; delete window.HTMLDialogElement', /lacks: Web Workers, the dialog element\./],
    ];
    for (const [script, message] of /** @type {[string, RegExp][]} */ (cases)) {
      const { tab, page, host } = await prepareVisit(test);
      await page.addInitScript(script);
      await page.goto(host.address);
      await tab.sees(message, '.banner');
    }
    const { tab, page, host } = await prepareVisit(test);
    await page.addInitScript('delete Navigator.prototype.serviceWorker');
    await tab.load(host.address);
    await tab.isTold(/not work offline.*no service workers/);
  });

  it('explains a missing engine, and being opened as a file', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    host.edit = (path, content) => (path.endsWith('.wasm') ? null : content);
    await page.goto(host.address);
    await tab.sees('its engine cannot be fetched (status 404)', '.banner');
    await page.goto(pathToFileURL(join(SITE_FOLDER, 'index.html')).href);
    await tab.sees('cannot run from a file', '.banner');
  });

  it('still ends a search where it can neither suspend it nor read a blob', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    host.edit = (path, content) =>
      withoutJspi(
        path,
        path.endsWith('/worker.js') ? Buffer.from(`delete self.XMLHttpRequest;${content}`) : content,
      );
    await tab.load(host.address);
    await tab.open('f6 e5');
    await page.getByLabel('Engine', { exact: true }).check();
    await tab.sees(/depth \d\d/, '.engine .summary');
    await tab.play('g7');
    await tab.sees(/depth \d/, '.engine .summary');
  });

  it('stays within its memory while it analyses and reviews a game with hints', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    host.edit = reportingMemory;
    await tab.load(host.address);
    await tab.play('f6');
    await tab.sees('White to place');
    await tab.press('Hint');
    await tab.sees(/hint|suggest|Try/i);
    const playing = await workersMemory(page);
    await tab.show('Analyse');
    await page.getByLabel('Engine', { exact: true }).check();
    await tab.press('Review the game');
    await page.locator('.graph').waitFor();
    for (const bytes of [playing, await workersMemory(page)]) {
      // The rest of the 256 MiB is for the page and the browser's own needs.
      assert.ok(bytes > 2 ** 24 && bytes < 160 * 2 ** 20, `the workers have ${bytes} bytes`);
    }
  });
});
