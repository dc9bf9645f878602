// The games on the page that `ringside report --html` writes.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

import { PATIENCE_MS, PROGRAM, run, temporaryFolder } from './helpers/server.js';
import { PHONE } from './helpers/tab.js';

const NAME = '</script><b>Bob';

test('a report steps through every game, from one file or from a folder', async (context) => {
  const folder = temporaryFolder(context);
  const out = join(folder, 'event');
  const engines = ['Ann', NAME, 'Cy'].flatMap((name) => ['--engine', `name=${name}`]);
  const each = ['--each', `cmd=${PROGRAM}`, 'nodes=1', 'option.Hash=1'];
  assert.equal(
    run(['match', ...engines, ...each, '--book', 'builtin:short', '--rounds', '1', '--out', out]).status,
    0,
  );
  const stored = JSON.parse(readFileSync(join(out, 'games.jsonl'), 'utf8').trim().split('\n')[4] ?? '');
  const actions = stored.actions.split(' ');
  const [board = ''] = run([], `position startpos moves ${stored.actions}\nquery fen\n`)
    .stdout.split(' ')
    .slice(1);
  const pieces = board.replace(/\d+/g, (count) => '.'.repeat(Number(count))).replaceAll('/', '');

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-background-networking'],
  });
  context.after(() => browser.close());
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (fault) => faults.push(fault.message));

  for (const [target, file] of [
    ['one.html', 'one.html'],
    ['site/', 'site/index.html'],
  ]) {
    assert.equal(run(['report', out, '--html', `${folder}/${target}`, '--title', 'Spring <Cup>']).status, 0);
    await page.goto(pathToFileURL(`${folder}/${file}`).href);
    assert.equal(await page.title(), 'Spring <Cup>');
    await page.locator('#games tr[data-place="4"]').click();
    await page.getByRole('heading', { name: 'Game 5' }).waitFor();
    assert.equal(await page.locator('.seat strong').first().textContent(), `White: ${stored.white}`);

    await page.locator('#forward').click();
    await page.keyboard.press('ArrowRight');
    const index = stored.opening + 1;
    const [, , action, score, , time] = await page.locator('#actions .current td').allTextContents();
    assert.equal(action, actions[index]);
    assert.equal(Number(score), Number(stored.scores[index].split(' ')[1]));
    assert.ok(Math.abs(parseFloat(time ?? '') - stored.times_ms[index]) < 0.06 || time?.endsWith(' s'));

    await page.locator('#last').click();
    const drawn = await page
      .locator('[data-point]')
      .evaluateAll((points) => points.map((point) => '.wbWB'[Number(point.getAttribute('href')?.at(-1))]));
    assert.equal(drawn.join(''), pieces);
    const cutNames = await page
      .locator('.seat strong')
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
    assert.equal(cutNames, 0);

    await page.locator('#engine').selectOption(NAME);
    assert.equal(await page.locator('#range').textContent(), '1 to 4 of 4');
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 375));
  }
  assert.deepEqual(faults, []);
});
