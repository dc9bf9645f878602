import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';

import { connect } from './helpers/client.js';
import { eventually, run, startServer } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';

/** @import { Server } from './helpers/server.js' */
/** @import { Tab } from './helpers/tab.js' */

const sample = (/** @type {string} */ name) =>
  readFileSync(new URL(`../samples/records/${name}`, import.meta.url), 'utf8');

/**
 * @param {Server} server
 * @param {string} name
 * @param {string} message
 */
async function ask(server, name, message) {
  const { socket, next } = await connect(server, name);
  socket.send(message);
  return JSON.parse(await next());
}

/** @param {Tab} tab */
const hasFocus = (tab) => tab.page.evaluate(() => document.querySelector('main:focus-within') !== null);

describe('records in the page', () => {
  after(closeBrowser);

  it('keep their variations, comments, tags and letters from import to export', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open(sample('annotated.sgf'));
    await tab.hasMainLine(['f6', 'e5', 'g7']);
    await tab.show('Games');
    for (const format of ['official', 'sgf']) {
      await page.getByLabel('Format').selectOption(format);
      await eventually(format, async () => (await tab.exported()) === sample(`annotated.${format}`));
    }

    const record = '[Event "Кубок"]\n[White "Иван"]\n[Date "5 мая"]\n\n1.f6!? 2.e5';
    const buffer = Buffer.from(
      [...record].map((letter) => letter.charCodeAt(0)).map((code) => (code > 127 ? code - 0x350 : code)),
    );
    const openFile = () =>
      page
        .locator('[aria-label=Import] [type=file]')
        .setInputFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
    await openFile();
    await tab.sees("choose the file's encoding", '.card .error');
    await page.getByLabel('Encoding of a file').selectOption('windows-1251');
    await openFile();
    await tab.sees('Иван', '.name');
    await tab.show('Games');
    const converted = run(['convert', '-', '--to', 'sgf'], record).stdout;
    assert.match(converted, /Кубок/);
    await eventually('all is exported', async () => (await tab.exported()) === converted);
    await tab.paste('1.f6 2.e5–§');
    await tab.sees('§', '.card .error');
  });

  it('carry what was made in the page out and back in', async (test) => {
    const { tab, page } = await openTab(test);
    const comment = 'Not {e5]} (yet) \\ Zoë\nsays';
    await tab.open('f6 e5');
    await tab.play('g7');
    await page.getByLabel('Comment').fill(comment);
    await page.locator('[data-action=f6]').click();
    await tab.play('a2', 'a3');
    await page.keyboard.press('ArrowLeft');
    await tab.play('b1');
    for (const format of ['sgf', 'official']) {
      await tab.show('Games');
      await page.getByLabel('Format').selectOption(format);
      await eventually('it is written', () => tab.exported());
      // Another name makes it another game, which the library cannot know.
      await tab.open((await tab.exported()).replace(/(id|White) "[^"]*"/, `$1 "${format}"`));
      await tab.sees(format, '.name');
      assert.deepEqual(await tab.mainLine(), ['f6', 'e5']);
      await tab.hasVariations(['a2', 'a3', 'b1', 'g7']);
      assert.deepEqual(await page.locator('.comment').allTextContents(), [comment]);
    }
  });

  it('are read in the variant chosen, unless they state theirs', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.show('Games');
    await page.getByLabel('Record to import').fill('1.f6\n[Variant "standard"]\n1.f6');
    for (const key of ['a', 'x']) await page.keyboard.press(`ControlOrMeta+${key}`);
    await page.getByLabel('Variant, if the record names none').selectOption('blitz');
    await page.getByLabel('Variant, if the record names none').press('ControlOrMeta+v');
    await tab.press('Add all to the library');
    await tab.lists(2);
    assert.deepEqual((await tab.stored()).map(({ variant }) => variant).sort(), ['blitz', 'standard']);
  });

  it('keep a resignation that has left the main line, whose game plays no further', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open('f6 e5 g7');
    await page.keyboard.press('ArrowLeft');
    await tab.newGame({ 'Black Time for an action': '0.01 s' }, 'Play from here');
    assert.ok(await hasFocus(tab));
    await tab.press('Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await tab.sees('White resigned');
    await tab.show('Analyse');
    await page.keyboard.press('Home');
    await tab.play('a2');
    await tab.press('Make main line');
    await tab.show('Games');
    await page.getByRole('row', { name: 'Ringside level 5' }).click();
    await tab.sees('0–1 resignation', '.variation');
    await tab.show('Play');
    await tab.sees('The game is paused');

    await tab.show('Games');
    const texts = [];
    for (const format of ['sgf', 'official']) {
      await page.getByLabel('Format').selectOption(format);
      await eventually('it is written', () => tab.exported());
      texts.push((await tab.exported()).replace('You', format));
    }
    await tab.show('Analyse');
    await page.locator('[data-action=e5]').click();
    await tab.press('Make main line');
    await tab.show('Play');
    await page.getByRole('button', { name: 'Rematch' }).press('Enter');
    await tab.sees('Black to place');
    assert.deepEqual((await tab.mainLine()).slice(0, -1), ['f6', 'e5']);
    assert.ok(await hasFocus(tab));

    for (const text of texts) {
      await tab.show('Rules');
      await tab.open(text);
      await tab.sees('0–1 resignation', '.variation');
      assert.deepEqual([await tab.mainLine(), await page.locator('.comment').count()], [['a2'], 0]);
    }
  });

  it('open as their edited copy when they are opened again, and say so', async (test) => {
    const { tab, page } = await openTab(test);
    const record = '1.f6 {The centre.} 2.e5 3.g7';
    await tab.open(record);
    await tab.press('Delete from here');
    await tab.show('Games');
    await tab.press('Delete');
    await tab.lists(0);
    await tab.open(record);
    await tab.isTold('your edited copy');
    assert.deepEqual(await tab.mainLine(), ['f6', 'e5']);
    await tab.press('Open the original');
    await tab.hasMainLine(['f6', 'e5', 'g7']);
    await tab.paste(`${record}\n[White "Ann"]\n1.a2`);
    await tab.press('Add all to the library');
    await tab.isTold('Added 1 game; the library already had 1.');
    await tab.lists(2);
    assert.equal(await page.locator('.warning').count(), 0);

    await tab.open('1.a3 (1.a4)');
    await page.locator('[data-action=a4]').click();
    await tab.press('Make main line');
    await tab.show('Games');
    await tab.open('1.a3 (1.a4)');
    await tab.isTold('your edited copy');
    await tab.hasMainLine(['a4']);
    // A record that has gained a mark is not the one that the library has.
    await tab.show('Games');
    await tab.lists(3);
    await tab.open('1.a3!? (1.a4)');
    await tab.sees('a3!?', '.turn .action');
    assert.equal((await tab.stored()).length, 4);
  });

  it('are not written with a bad variation', async (test) => {
    const server = await startServer(test);
    const [game] = (await ask(server, 'read', '1.f6')).answer.games;
    const write = (/** @type {object} */ node) => {
      const nodes = [{ parent: 0, action: 'g7' }, node];
      return ask(server, 'write', JSON.stringify({ format: 'official', game: { ...game, nodes } }));
    };
    assert.match((await write({ parent: 1, action: 'e5' })).answer, /1\.f6\s+\(1\.g7 2\.e5\)/);
    assert.match((await write({ parent: 1, action: 'g7' })).error, /g7 is illegal/);
    assert.match((await write({ parent: 2, action: 'e5' })).error, /before its parent/);
  });
});
