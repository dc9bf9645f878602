// The page in Chromium, worked as a person works it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { placeOf } from '../../../gui/page/board/geometry.js';
import { parseAction } from '../../../gui/page/game/notation.js';
import { newProfile } from './browser.js';
import { SITE, eventually, startServer } from './server.js';
import { fillStorage, libraries, storedGames } from './store.js';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Page } from 'playwright-core' */
/** @import { Storage } from './store.js' */

export { closeBrowser } from './browser.js';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/**
 * Starts a server and opens its page in a fresh profile.
 * @param {TestContext} test
 * @param {{words?: string[], animate?: boolean, inBrowser?: boolean, storage?: Storage} & BrowserContextOptions} options
 *     `inBrowser` keeps the library there, as on the site. The browser has the `storage` before the page starts.
 */
export async function openTab(test, { words, inBrowser = false, storage, ...options } = {}) {
  const context = await newProfile(test, 'chromium', options);
  // Without a home, the server has no library.
  const server = await (inBrowser && !SITE
    ? startServer(test, ['--no-browser'], {})
    : startServer(test, words));
  libraries.set(context, server.library);
  const tab = new Tab(await context.newPage());
  if (storage) await fillStorage(tab.page, server.address, storage);
  await tab.load(server.address);
  return { tab, page: tab.page, server };
}

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.status = page.locator('.prompt p');
  }

  /** @param {string} [address] Without one, the page is reloaded. */
  async load(address) {
    await (address ? this.page.goto(address) : this.page.reload());
    await this.page.locator('main > *').waitFor();
  }

  /** Opens the same address in another tab of the same browser. */
  async another() {
    const other = new Tab(await this.page.context().newPage());
    await other.load(this.page.url());
    return other;
  }

  /** What a browser does when a person comes back to a tab. Here every tab always has the focus. */
  async comeBack() {
    await this.page.evaluate(() => dispatchEvent(new Event('focus')));
  }

  /** From here on, time passes in this browser only through `page.clock`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.load();
    await this.page.clock.pauseAt(600_000);
  }

  stored() {
    return storedGames(this.page);
  }

  /** @param {string} name */
  async show(name) {
    await this.page.getByRole('link', { name }).click();
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /**
   * Waits until something shows a text.
   * @param {string | RegExp} text
   * @param {string} where
   */
  async sees(text, where = '.prompt p') {
    await this.page.locator(where).filter({ hasText: text }).first().waitFor();
  }

  /**
   * Waits for a passing message, later than any that was waited for before, and gives all of its text.
   * @param {string | RegExp} text
   * @param {string} kind A selector, like '.error'.
   */
  async isTold(text, kind = '*') {
    const matches = (/** @type {string} */ told) =>
      typeof text === 'string' ? told.includes(text) : text.test(told);
    const next = () =>
      this.page.evaluate((selector) => {
        /** @type {Element[]} */
        const toasts = Reflect.get(window, 'toasts');
        const index = toasts.findIndex((toast) => toast.matches(selector));
        return toasts.splice(0, index + 1).at(-1)?.textContent;
      }, kind);
    /** @type {string[]} */
    const heard = [];
    await eventually(`it is told ${text}`, async () => {
      for (let told; (told = await next());) if (heard.push(told) && matches(told)) return true;
      return false;
    }).catch((error) => assert.fail(`${error.message}; it was told: ${heard.join(' | ')}`));
    return heard.at(-1) ?? '';
  }

  /**
   * Where a point is in the window.
   * @param {string} point
   * @returns {Promise<[number, number]>}
   */
  locate(point) {
    return this.page.locator('.board-frame .surface').evaluate((surface, place) => {
      const { x, y } = new DOMPoint(place.x, place.y).matrixTransform(
        /** @type {SVGGElement} */ (surface).getScreenCTM() ?? undefined,
      );
      return /** @type {[number, number]} */ ([x, y]);
    }, placeOf(point));
  }

  /** @param {string} point */
  async click(point) {
    await this.page.mouse.click(...(await this.locate(point)));
  }

  /** @param {string} point */
  async hover(point) {
    await this.page.mouse.move(...(await this.locate(point)));
  }

  /** @param {string} point */
  async tap(point) {
    await this.page.touchscreen.tap(...(await this.locate(point)));
  }

  /**
   * Makes actions with the mouse, waiting for each to be listed.
   * @param {string[]} actions
   */
  async play(...actions) {
    for (const action of actions) {
      const { kind, from, to } = parseAction(action);
      const listed = this.page.locator(`.action[data-action="${action}"]`);
      const count = await listed.count();
      if (kind === 'pass' || kind === 'row') await this.press(kind === 'pass' ? 'Pass' : `${from}–${to}`);
      else for (const point of new Set([from, to])) await this.click(point);
      await listed.nth(count).waitFor();
    }
  }

  /**
   * @param {string} selector
   * @param {string} name
   */
  attributes(selector, name) {
    return this.page
      .locator(selector)
      .evaluateAll((all, attribute) => all.map((each) => each.getAttribute(attribute) ?? ''), name);
  }

  /** @param {string} selector */
  async points(selector) {
    return (await this.attributes(selector, 'data-point')).sort();
  }

  /**
   * Waits until exactly these points have what the selector picks.
   * @param {string} selector
   * @param {string[]} points In order as text.
   */
  marks(selector, points) {
    return eventually(
      `${selector} is on ${points}`,
      async () => `${await this.points(selector)}` === `${points}`,
    );
  }

  mainLine() {
    return this.attributes('.turn .action', 'data-action');
  }

  /** @param {string[]} actions */
  hasMainLine(actions) {
    return eventually(`the game is ${actions}`, async () => `${await this.mainLine()}` === `${actions}`);
  }

  /** @param {string[]} actions Of all the variations, as they are listed. */
  hasVariations(actions) {
    const listed = () => this.attributes('.variation .action', 'data-action');
    return eventually(`the variations are ${actions}`, async () => `${await listed()}` === `${actions}`);
  }

  /**
   * Waits until the page of the library on show has so many games.
   * @param {number} count
   */
  lists(count) {
    const rows = this.page.getByRole('region', { name: 'Library' }).locator('tbody tr');
    return eventually(`${count} games are listed`, async () => (await rows.count()) === count);
  }

  /** @param {unknown} file A library's. */
  restore(file) {
    const buffer = Buffer.from(JSON.stringify(file));
    return this.page
      .locator('[aria-label=Library] [type=file]')
      .setInputFiles({ name: 'library.json', mimeType: 'application/json', buffer });
  }

  async savedFile(button = 'Save to a file') {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }

  exported() {
    return this.page.getByLabel('Exported record').inputValue();
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((record) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', record);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /**
   * Pastes a record, from any view but analysis, and waits for it.
   * @param {string} text
   */
  async open(text) {
    await this.paste(text);
    await this.page.locator('.board-view.analysis').waitFor();
  }

  /**
   * Fills in the dialog of a new game. Fields are like {'White Player': 'A person', Clock: '1 min'}.
   * @param {Record<string, string>} fields
   * @param {string} opener
   */
  async newGame(fields, opener = 'New game') {
    await this.press(opener);
    const dialog = this.page.getByRole('dialog');
    const earlier = await this.#gameId();
    for (const [name, label] of Object.entries(fields)) {
      const [, side, field = name] = /^(White|Black) (.*)/.exec(name) ?? [];
      const scope = side ? dialog.getByRole('group', { name: side }) : dialog;
      await scope.getByLabel(field, { exact: true }).selectOption({ label });
    }
    await dialog.getByRole('button', { name: 'Start' }).click();
    await eventually('the game has begun', async () => (await this.#gameId()) !== earlier);
  }

  /**
   * Starts a game between two people from a position.
   * @param {string} position
   * @param {Record<string, string>} fields
   */
  async playFrom(position, fields = {}) {
    await this.open(position);
    await this.newGame({ 'Black Player': 'A person', ...fields }, 'Play from here');
  }

  #gameId() {
    return this.page.locator('main').getAttribute('data-game');
  }
}
