import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';

import { connect } from './helpers/client.js';
import { eventually, startServer } from './helpers/server.js';
import { closeBrowser, openTab } from './helpers/tab.js';

/** @import { Server } from './helpers/server.js' */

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

describe('records in the page', () => {
  after(closeBrowser);

  it('keep their variations, comments and date from import to export', async (test) => {
    const { tab, page } = await openTab(test);
    await tab.open(sample('annotated.sgf'));
    await tab.hasMainLine(['f6', 'e5', 'g7']);
    await tab.show('Games');
    for (const format of ['official', 'sgf']) {
      await page.getByLabel('Format').selectOption(format);
      await eventually(format, async () => (await tab.exported()) === sample(`annotated.${format}`));
    }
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
    await page.getByLabel('Variant, if the record names none').selectOption('blitz');
    await tab.paste('1.f6\n[Variant "standard"]\n1.f6');
    await tab.press('Add all to the library');
    await tab.lists(2);
    assert.deepEqual((await tab.stored()).map(({ variant }) => variant).sort(), ['blitz', 'standard']);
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
