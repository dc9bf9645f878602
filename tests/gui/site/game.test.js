// The least that the site must do. CI runs this file.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { after, describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';

import { run } from '../helpers/server.js';
import { SITE_FOLDER, closeBrowsers, prepareVisit, untimed, watchWholeGame } from '../helpers/site.js';

describe('the site', () => {
  after(closeBrowsers);

  it('plays a whole game after a small download, and asks no other host', async (test) => {
    const { tab, page, host } = await prepareVisit(test);
    /** @type {string[]} */
    const asked = [];
    page.context().on('request', (request) => asked.push(request.url()));
    await tab.load(host.address);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const bytes = host.sent.reduce((sum, content) => sum + gzipSync(content).length, 0);
    assert.ok(bytes < 4_000_000, `the first visit took ${bytes} bytes`);

    const actions = await watchWholeGame(tab);
    assert.equal(
      run([], `position startpos moves ${actions.join(' ')}\nquery gameover\n`).stdout,
      'response true\n',
    );
    assert.deepEqual(
      asked.filter((address) => !address.startsWith(host.address) && !address.startsWith('blob:')),
      [],
    );
  });

  it('has the bench count of the native program', () => {
    const web = spawnSync(process.execPath, [join(SITE_FOLDER, 'ringside.mjs'), 'bench'], {
      encoding: 'utf8',
    });
    assert.match(web.stdout, /\n\d+ nodes \d+ nps\n$/);
    assert.equal(untimed(web.stdout), untimed(run(['bench']).stdout));
  });
});
