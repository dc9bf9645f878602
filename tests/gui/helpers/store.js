// What the page stores, in the browser or on disk, reached without the page.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { eventually } from './server.js';

/** @import { SavedGame } from '../../../gui/page/library/format.js' */
/** @import { BrowserContext, Page } from 'playwright-core' */

/** @typedef {{localStorage?: object, sessionStorage?: object, indexedDB: Record<string, object[]>}} Storage */

/** @type {WeakMap<BrowserContext, string>} The folder of each profile's library, if it is on disk. */
export const libraries = new WeakMap();

/**
 * Gives the browser what it would hold from an earlier visit to an address.
 * @param {Page} page
 * @param {string} address
 * @param {Storage} storage
 */
export async function fillStorage(page, address, storage) {
  const blank = new URL('blank', address).href;
  await page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(blank);
  await page.evaluate(writeStorage, storage);
}

/** @param {Storage} storage */
async function writeStorage(storage) {
  for (const area of /** @type {const} */ (['localStorage', 'sessionStorage'])) {
    for (const [key, value] of Object.entries(storage[area] ?? {})) window[area][key] = JSON.stringify(value);
  }
  const opening = indexedDB.open('ringside', 1);
  opening.onupgradeneeded = () => {
    for (const [name, items] of Object.entries(storage.indexedDB)) {
      const store = opening.result.createObjectStore(name, { keyPath: 'id' });
      for (const item of items) store.put(item);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}

/**
 * The games in the library's store, once no change is waiting to be written.
 * @param {Page} page
 * @returns {Promise<SavedGame[]>}
 */
export async function storedGames(page) {
  const isSettled = () => !Object.keys(localStorage).some((key) => key.startsWith('ringside.unsaved'));
  await eventually('all is stored', () => page.evaluate(isSettled));
  const folder = libraries.get(page.context());
  if (folder) {
    const files = readdirSync(folder).filter((name) => /^game-.*jsonl$/.test(name));
    return files.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8').split('\n')[1] ?? ''));
  }
  return page.evaluate(async () => {
    const answer = (/** @type {IDBRequest} */ request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('ringside'));
    return answer(database.transaction('games').objectStore('games').getAll());
  });
}
