import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';

import { PROGRAM, eventually, run, sourcePath, startServer, temporaryFolder } from './helpers/server.js';
import { Tab, closeBrowser, openTab } from './helpers/tab.js';
import { GAMES, WHITE_WIN } from './helpers/vectors.js';

/**
 * @param {string} record
 * @param {string} format
 */
const converted = (record, format) => run(['convert', '-', '--to', format], record).stdout;

describe('files', () => {
  after(closeBrowser);

  it('imports what is pasted, typed, dropped or opened', async (test) => {
    const { tab, page } = await openTab(test);
    const holds = async (/** @type {string} */ game) => {
      await page.locator('.board-view.analysis').waitFor();
      assert.equal((await tab.mainLine()).join(' '), game);
      await tab.show('Games');
    };
    const [first = '', second = '', third = ''] = GAMES;
    await tab.paste(first);
    await holds(first);

    await page.getByLabel('Record to import').fill(converted(second, 'official'));
    await tab.press('Import');
    await holds(second);

    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'game.sgf'));
        return transfer;
      },
      converted(third, 'sgf'),
    );
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await holds(third);

    const buffer = Buffer.from('\ufeff[White "Zoë"]\r\n\r\n1.F6 2.E5\r\n', 'utf16le');
    await page
      .locator('[aria-label=Import] [type=file]')
      .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
    await tab.sees('Zoë', '.name');
    await holds('f6 e5');

    const files = ['a2', 'f6 f6', 'a3'].map((text, index) => {
      return { name: `${index}.txt`, mimeType: 'text/plain', buffer: Buffer.from(text) };
    });
    await page.locator('[aria-label=Import] [type=file]').setInputFiles(files);
    await tab.sees(/^1.txt: .*f6/, '.card .error p');
    await tab.press('Add all to the library');
    await tab.lists(6);
  });

  it('lists several games, reports a bad one, and keeps the game on a refusal', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.paste('f6 e5\nf6 f6\na2 a3 a4\n');
    await tab.sees(/^Line 2: .*f6 is illegal/, '.card .error');
    await page
      .getByRole('region', { name: 'Imported games' })
      .getByRole('button', { name: 'Open' })
      .last()
      .click();
    await page.locator('.board-view.analysis').waitFor();
    await tab.paste('a shopping list');
    await tab.isTold(/^No game found/);
    await tab.paste('{"format":"ringside-library","games":[<');
    await tab.isTold(/^The file is not a saved library, or is cut short\.$/);
    await tab.paste('#link=1&moves=f6+e5%E2%80%93&end');
    await tab.isTold(/^This link cannot be opened: 'e5–' is not an action/);
    await tab.paste('f6 '.repeat(1_500_000));
    await tab.isTold('over 4 MiB');
    assert.deepEqual(await tab.mainLine(), ['a2', 'a3', 'a4']);
    await tab.show('Games');
    const zip = { name: 'games.zip', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04\x14\x00') };
    await page.locator('[aria-label=Import] [type=file]').setInputFiles(zip);
    await tab.sees('this is a zip file, which has to be unpacked first', '.card .error');
  });

  it('exports as `convert` does', async (test) => {
    const { tab, page } = await openTab(test);
    const record = `[White "Ann"]\n[Black "Bob"]\n[Result "0-1"]\n[Termination "resignation"]\n\n1.f6 2.e5\n`;
    await tab.open(record);
    await tab.sees('White resigned. Black wins.');
    await tab.show('Games');
    // Safari reads a download's address only after it has asked the person.
    await page.evaluate(() => (URL.revokeObjectURL = () => document.body.classList.add('revoked')));
    for (const format of ['sgf', 'actions', 'official']) {
      await page.getByLabel('Format').selectOption(format);
      const [download] = await Promise.all([page.waitForEvent('download'), tab.press('Download')]);
      assert.equal(readFileSync(await download.path(), 'utf8'), converted(record, format));
    }
    assert.equal(await page.locator('.revoked').count(), 0);
  });

  it('keeps what a record says as text', async (test) => {
    const { tab, page } = await openTab(test);
    const markup = '<img src=x onerror=alert(1)><b>';
    await tab.open(`[White "${markup}"]\n[Result "1-0"]\n[Termination "${markup}"]\n\n1.f6`);
    assert.equal(await page.locator('[data-side=white] .name').innerText(), markup);
    await tab.sees(markup);
    await tab.show('Games');
    await tab.sees(markup, '.games td');
    await tab.paste(`1.f6 2.${markup}`);
    await tab.sees('<img', '.card .error');
    assert.equal(await page.locator('main img').count(), 0);
  });

  it('browses a tournament', async (test) => {
    const folder = join(temporaryFolder(test), 'cup');
    const engines = ['Ann', 'Bob'].flatMap((name) => ['--engine', `cmd=${PROGRAM}`, `name=${name}`]);
    const match = run([
      'match',
      ...engines,
      '--each',
      'depth=1',
      'option.Hash=1',
      '--rounds',
      '11',
      '--out',
      folder,
    ]);
    assert.equal(match.status, 0, match.stderr);
    const { tab, page } = await openTab(test, { words: [folder] });
    await tab.show('Games');
    await tab.press('Later games');
    await tab.sees('21–22 of 22', '.pager');
    await page
      .getByRole('region', { name: 'Tournament: cup' })
      .getByRole('button', { name: 'Open' })
      .last()
      .click();
    await tab.sees('Bob', '.name');
    const games = run(['convert', folder, '--to', 'actions']).stdout.trim().split('\n');
    assert.equal((await tab.mainLine()).join(' '), games.at(-1)?.split(' moves ').at(-1));

    // A game enters the library when it is worked on, and is found there when it is opened again.
    assert.deepEqual(await tab.stored(), []);
    await page.getByLabel('Comment').fill('A fine end.');
    await tab.show('Games');
    await tab.lists(1);
    await tab.press('Add all to the library');
    await tab.isTold(/Added \d+ games/);
    const cup = page.getByRole('region', { name: 'Tournament: cup' });
    await cup.getByRole('button', { name: 'Open' }).last().click();
    await tab.sees('A fine end.', '.comment');
  });

  it('loses nothing to a reload, a killed server or a new game', async (test) => {
    const { tab, page, server } = await openTab(test);
    await tab.newGame({ 'Black Time for an action': '0.01 s' });
    await tab.play('f6');
    await eventually('Black has replied', async () => (await tab.mainLine()).length === 2);
    const actions = await tab.mainLine();
    await tab.load();
    assert.deepEqual(await tab.mainLine(), actions);

    await server.stop('SIGKILL');
    await tab.sees('The server has stopped', '.banner');
    const restarted = await startServer(test, ['--port', String(server.port)]);
    const next = new Tab(await page.context().newPage());
    await next.load(restarted.address);
    assert.deepEqual(await next.mainLine(), actions);
    await next.play(actions.includes('a2') ? 'a3' : 'a2');
    await eventually('Black plays on', async () => (await next.mainLine()).length === 4);

    // The old tab must not write its stale game over the new one as it goes.
    await page.goto('about:blank');
    await next.open(WHITE_WIN);
    await next.show('Games');
    await next.page.getByRole('row', { name: 'Ringside level 5' }).click();
    await next.sees('White to place');
    assert.equal((await next.mainLine()).length, 4);
  });

  it('reads a game saved by the first release, and survives a damaged one', async (test) => {
    const { tab, page } = await openTab(test);
    /** @param {string} text */
    const loadSaved = async (text) => {
      await page.addInitScript((saved) => sessionStorage.setItem('ringside.game', saved), text);
      await tab.load();
    };
    const sample = readFileSync(sourcePath('tests/samples/board-game-v1.json'), 'utf8');
    await loadSaved(sample);
    await tab.sees('Black resigned');
    assert.deepEqual(await page.getByRole('timer').allInnerTexts(), ['4:58', '4:41']);
    await tab.show('Analyse');
    assert.deepEqual(await tab.attributes('.action', 'data-action'), ['f6', 'e5', 'a2', 'g7']);
    await tab.sees('?', '.mistake .mark');

    await loadSaved(sample.replace('"e5"', '"f6"').replace('6f1c', 'ffff'));
    await tab.isTold('The saved game cannot be opened');
    await tab.sees('White to place');
  });
});
