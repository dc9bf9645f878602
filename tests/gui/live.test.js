// Following a tournament's games in progress.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';

import { PROGRAM, SERVER_ONLY, eventually, temporaryFolder } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';

after(closeBrowser);

it(
  'shows the games in progress, with clocks and scores, until the match stops',
  SERVER_ONLY,
  async (test) => {
    const folder = join(temporaryFolder(test), 'cup');
    // One engine gives a score at once, and the other thinks on its clock until the match is stopped.
    const quick = ['--engine', `cmd=${PROGRAM}`, 'name=<b>Ann', 'depth=1', 'option.Hash=1'];
    const script =
      'while read -r word _; do case $word in ugi) echo ugiok;; isready) echo readyok;; esac; done';
    const slow = ['--engine', 'cmd=sh', `args=-c '${script}'`, 'name=Bob', 'tc=600'];
    const match = spawn(PROGRAM, [
      'match',
      ...quick,
      ...slow,
      '--rounds',
      '1',
      '--concurrency',
      '2',
      '--out',
      folder,
    ]);
    test.after(() => match.kill());
    await eventually('the games have begun', () => existsSync(join(folder, '.live.json')));

    const { tab, page } = await openTab(test, { words: [folder] });
    const card = page.getByRole('region', { name: 'In progress' });
    await eventually('both games are shown', async () => (await card.locator('.board').count()) === 2);
    const game = card.locator('.live-game').filter({ hasText: /0 rings · cp -?\d+/ });
    await game.getByText('<b>Ann').waitFor();
    assert.equal(await game.locator('[data-piece]').count(), 11);
    const clock = game.locator('.clock.running:visible');
    const time = await clock.textContent();
    await eventually('the clock runs', async () => (await clock.textContent()) !== time);

    await game.getByRole('button', { name: 'Analyse' }).click();
    await tab.sees('Bob', '.name');
    await eventually('the game is open', async () => (await tab.mainLine()).length === 11);
    await tab.show('Games');
    await card.waitFor();
    match.kill();
    await card.waitFor({ state: 'hidden' });
  },
);
