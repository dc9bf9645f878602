import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';

import { closeBrowser, openTab } from './helpers/tab.js';
import { WHITE_WIN } from './helpers/vectors.js';

// People keep links, so this one must open in every later release.
const FIRST_VERSION =
  '#link=1&variant=blitz&white=Zo%C3%AB+%3Cb%3E&black=A+%26+B&result=p2win&termination=resignation' +
  '&position=4/7/8/9/10/4W4/10/9/8/7/4+b+0+0+-&moves=e5+g7&end';

describe('a link', () => {
  after(closeBrowser);

  it('of the first version opens whole, and is written the same', async (test) => {
    const { tab, page, server } = await openTab(test);
    await page.goto('about:blank');
    await tab.load(server.address + FIRST_VERSION);
    await tab.hasMainLine(['e5', 'g7']);
    await tab.sees('Zoë <b>', '.player .name');
    assert.equal(new URL(page.url()).hash, '#analyse');
    await tab.show('Games');
    const link = await page.getByLabel('Link to the game').inputValue();
    assert.equal(link, (server.token ? '' : server.address) + FIRST_VERSION);
  });

  it('carries a whole game, or the position on show', async (test) => {
    const { tab, page, server } = await openTab(test);
    await tab.open(WHITE_WIN);
    await tab.show('Games');
    await tab.press('Names and date…');
    await page.getByRole('dialog').getByLabel('Date').fill('2025-03-09');
    await tab.press('Save');
    await tab.show('Analyse');
    await page.locator('.turn .action').nth(20).click();
    const markers = await tab.points('[data-piece$=marker]');
    await tab.show('Games');
    const game = await page.getByLabel('Link to the game').inputValue();
    const position = await page.getByLabel('Link to the position').inputValue();

    await page.goto(new URL(position, server.address).href);
    await page.locator('.board-view.analysis').waitFor();
    await tab.hasMainLine([]);
    await tab.marks('[data-piece$=marker]', markers);
    await tab.paste(`${game}.`);
    await tab.hasMainLine(WHITE_WIN.split(' '));
    assert.equal((await tab.stored()).filter(({ date }) => date === '2025-03-09').length, 2);
  });

  it('says how it is damaged, and leaves the game alone', async (test) => {
    const { tab, page, server } = await openTab(test);
    await tab.open('f6 e5');
    const cases = [
      ['#link=1&moves=f6+e5+g7', 'cut short'],
      ['#link=1&moves=f6+f6&end', 'f6 is illegal'],
      ['#link=1&moves=f6+%ZZ&end', '%ZZ'],
      ['#link=1&position=4/7+w+0+0+-&end', 'column'],
      ['#link=1&variant=chess&end', 'chess'],
      ['#link=1&mves=f6&end', 'unknown part'],
      ['#link=1&moves=f6&moves=e5&end', 'twice'],
      ['#link=2&end', 'version 2'],
      [`#link=1&white=${'w'.repeat(10_000)}&end`, 'over 10000'],
    ];
    for (const [fragment, cause = ''] of cases) {
      await page.goto(server.address + fragment);
      await tab.isTold(cause, '.error');
      assert.equal(new URL(page.url()).hash, '#analyse');
    }
    await page.goto('about:blank');
    await tab.load(`${server.address}#link%3D1`);
    await tab.isTold('This link cannot be opened', '.error');
    await tab.hasMainLine(['f6', 'e5']);
  });
});
