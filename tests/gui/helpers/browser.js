// Browsers, of which the tests of a file share one of each kind.

import assert from 'node:assert/strict';
import playwright from 'playwright-core';

import { PATIENCE_MS } from './server.js';

/** @import { TestContext } from 'node:test' */
/** @import { Browser, BrowserContextOptions, BrowserType } from 'playwright-core' */

const LAUNCHERS = {
  chromium: () =>
    playwright.chromium.launch({
      executablePath: process.env.CHROMIUM,
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    }),
  // Playwright's public `firefox` needs a build of its own. This one drives any, through WebDriver BiDi.
  firefox: () =>
    /** @type {BrowserType} */ (/** @type {any} */ (playwright)._bidiFirefox).launch({
      executablePath: process.env.FIREFOX,
    }),
};
/** @typedef {keyof typeof LAUNCHERS} BrowserName */

/** @type {Partial<Record<BrowserName, Promise<Browser>>>} */
const browsers = {};

export async function closeBrowser() {
  for (const browser of Object.values(browsers)) await (await browser).close();
}

/**
 * A fresh profile. An error in its pages fails the test, as does a request to another machine.
 * @param {TestContext} test
 * @param {BrowserName} name
 * @param {{animate?: boolean} & BrowserContextOptions} options
 */
export async function newProfile(test, name, { animate = false, ...options }) {
  const browser = await (browsers[name] ??= LAUNCHERS[name]());
  const context = await browser.newContext({ viewport: { width: 1200, height: 760 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on(
    'request',
    (request) => /^https?:(?!\/\/127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript((isStill) => {
    if (!location.port) return;
    if (isStill) localStorage['ringside.settings'] ??= '{"animate":false,"analyse":false}';
    // The site's reminder would move the board at a moment of its own.
    localStorage['ringside.reminded'] ??= '1e15';
    // A message goes by itself, and on a busy machine it may go before a test has looked.
    /** @type {Element[]} */
    const toasts = [];
    Object.assign(window, { toasts });
    const observer = new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node instanceof Element && node.matches('.toast')) toasts.push(node);
    });
    document.addEventListener('readystatechange', () =>
      observer.observe(document.body ?? document, { childList: true }),
    );
  }, !animate);
  return context;
}
