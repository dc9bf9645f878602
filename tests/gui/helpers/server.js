// The real `ringside gui`, as a child process.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { startHost } from './host.js';

/** @import { TestContext } from 'node:test' */

// Only a failing test waits this long.
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** @param {string} relative A path within the repository. */
export const sourcePath = (relative) => fileURLToPath(new URL(`../../../${relative}`, import.meta.url));
export const PROGRAM = process.env.RINGSIDE ?? sourcePath('build/ringside');
/** The static site's folder, if the page is to be tested there and not on the server. */
export const SITE = process.env.RINGSIDE_SITE;
/** The options of a test that needs the real server. */
export const SERVER_ONLY = { skip: SITE !== undefined && 'the static site has no server' };

/**
 * Runs `ringside` to its end.
 * @param {string[]} words
 * @param {string} input
 */
export const run = (words, input = '') =>
  spawnSync(PROGRAM, words, { input, encoding: 'utf8', timeout: PATIENCE_MS });

/**
 * A fresh folder that goes away with the test.
 * @param {TestContext} test
 */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'ringside-web-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * @param {string} what
 * @param {() => unknown} isTrue
 */
export async function eventually(what, isTrue) {
  const deadline = Date.now() + PATIENCE_MS;
  // Asking too often would slow down what is waited for.
  for (let pause = 10; !(await isTrue()); pause = Math.min(1.5 * pause, 250)) {
    if (Date.now() > deadline) throw new Error(`waited in vain until ${what}`);
    await sleep(pause);
  }
}

/**
 * The static site in place of a server, for a test that only needs the page.
 * @param {TestContext} test
 * @param {string} folder
 */
async function startSite(test, folder) {
  const { address, port } = await startHost(test, folder);
  const refuse = () => {
    throw new Error('this test is SERVER_ONLY');
  };
  return { address, port, token: '', library: '', stop: refuse };
}

/** @type {WeakMap<TestContext, string>} */
const libraries = new WeakMap();

/**
 * Starts a server that is killed when the test ends. A test's servers share a library, and no other test does.
 * @param {TestContext} test
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} [env] If given, the server also opens a browser, and finds its own library.
 */
export async function startServer(test, words = [], env) {
  if (SITE !== undefined && words.length === 0) return startSite(test, SITE);
  const defaults = [...(words.includes('--port') ? [] : ['--port', '0']), ...(env ? [] : ['--no-browser'])];
  const library = env ? '' : (libraries.get(test) ?? mkdtempSync(join(tmpdir(), 'ringside-library-')));
  if (library) libraries.set(test, library);
  const child = spawn(PROGRAM, ['gui', ...words, ...defaults, ...(library ? ['--library', library] : [])], {
    env,
  });
  const exit = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  /** @param {NodeJS.Signals} signal */
  const stop = async (signal) => {
    child.kill(signal);
    return (await exit)[0];
  };
  // A crash or a sanitiser's report fails the test that provoked it.
  test.after(async () => {
    const status = child.killed ? 0 : await stop('SIGTERM');
    if (library) rmSync(library, { recursive: true, force: true });
    if (status !== 0) throw new Error(`the server ended badly: ${errors}`);
  });

  const [address] = await Promise.race([once(createInterface({ input: child.stdout }), 'line'), exit]);
  if (typeof address !== 'string') throw new Error(`the server did not start: ${errors}`);
  const { port, searchParams } = new URL(address);
  return { address, port: Number(port), token: searchParams.get('token') ?? '', library, stop };
}

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/**
 * The words that offer the mock engine, and what it has heard.
 * @param {TestContext} test
 * @param {string} name
 * @param {string[]} answers See mock-engine.js.
 */
export function mockEngine(test, name, answers) {
  const log = join(temporaryFolder(test), 'heard');
  // Each copy holds a connection for as long as it lives. A process id would outlive it until it is reaped.
  let copies = 0;
  const lifeline = createServer((connection) => {
    ++copies;
    connection.on('close', () => --copies).resume();
  }).listen(`${log}.socket`);
  test.after(() => void lifeline.close());
  const args = [sourcePath('tests/gui/helpers/mock-engine.js'), log, ...answers]
    .map((word) => `"${word}"`)
    .join(' ');
  const lines = () => readFileSync(log, { encoding: 'utf8', flag: 'a+' }).split('\n');
  return {
    words: ['--engine', `cmd=${process.execPath}`, `args=${args}`, `name=${name}`],
    isRunning: () => copies > 0,
    heard: () => lines().slice(0, -1),
  };
}
