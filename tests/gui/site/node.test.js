import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, it } from 'node:test';

import { PATIENCE_MS, run, sourcePath } from '../helpers/server.js';
import { SITE_FOLDER, untimed } from '../helpers/site.js';
import { WHITE_WIN } from '../helpers/vectors.js';

const SCRIPT = join(SITE_FOLDER, 'ringside.mjs');

/**
 * @param {string} input
 * @param {string[]} words
 */
const runScript = (input, words = []) =>
  spawnSync(process.execPath, [SCRIPT, ...words], { input, encoding: 'utf8', timeout: PATIENCE_MS });

describe('ringside.mjs', () => {
  it('passes `ringside check`', () => {
    const { status, stdout } = run(['check', '--engine', `cmd=${process.execPath}`, `args="${SCRIPT}"`]);
    assert.equal(status, 0, stdout);
  });

  it('answers a piped script as the native program does', () => {
    const script = [
      '\uFEFFsetoption name Seed value 1\r',
      `setoption name EvalFile value ${sourcePath('engine/eval/default.net')}`,
      'position startpos moves f6 e5 g7 e6 f5 g6 d4 h8 f7 e4',
      'go perft 3',
      'go nodes 30000',
      ...['mcts', 'uct'].flatMap((search) => [`setoption name Search value ${search}`, 'go nodes 500']),
      'setoption name Level value 9',
      'go movetime 100000',
      'uginewgame',
      'setoption name EvalFile value no-such.net',
      'x'.repeat(2 ** 21),
      'go depth',
      'go nodes 10',
    ].join('\n');
    const { status, stdout } = runScript(script);
    assert.equal(status, 0);
    // Other lines come at times that depend on the speed.
    const results = (/** @type {string} */ text) =>
      untimed(text).match(/^(info depth.*\n)?(?!info depth).+$/gm);
    assert.deepEqual(results(stdout), results(run([], script).stdout));
  });

  it('answers during a search, and holds an answer until it is released', async (test) => {
    const child = spawn(process.execPath, [SCRIPT]);
    test.after(() => child.kill());
    const lines = on(createInterface({ input: child.stdout }), 'line');
    /** Gives the replies up to one that starts with `last`, without those that report progress. */
    const ask = async (/** @type {string} */ commands, /** @type {string} */ last) => {
      child.stdin.write(`${commands}\n`);
      const replies = [];
      for (let line = ''; !line.startsWith(last);) {
        [line] = (await lines.next()).value;
        if (!/^info depth|^\w\d+: /.test(line)) replies.push(line.replace(/^(bestmove) \w\d.*/, '$1'));
      }
      return replies;
    };
    assert.deepEqual(await ask('go infinite\nquery p1turn\nisready', 'readyok'), [
      'response true',
      'readyok',
    ]);
    assert.deepEqual(await ask('moves f6\nquery p1turn', 'response'), ['bestmove', 'response false']);

    await ask('go ponder depth 1', 'info depth 1');
    assert.deepEqual(await ask('isready', 'readyok'), ['readyok']);
    assert.deepEqual(await ask('ponderhit', 'bestmove'), ['bestmove']);

    const [error, ...answers] = await ask('go nodes 50000\ngo depth', 'bestmove none').then((all) =>
      all.sort().reverse(),
    );
    assert.match(error ?? '', /^info string error/);
    assert.deepEqual(answers, ['bestmove none', 'bestmove']);

    assert.match(String(await ask('go perft 9\nstop', 'info string')), /perft was stopped/);
    assert.deepEqual(await ask(`position startpos moves ${WHITE_WIN}\ngo infinite\nisready`, 'readyok'), [
      'readyok',
    ]);
    assert.deepEqual(await ask('stop', 'bestmove'), ['bestmove none']);

    await ask('position startpos\ngo movetime 100000000', 'info depth');
    child.stdin.write('quit\n');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  it('refuses what WebAssembly cannot do, and goes on', () => {
    const options = ['Threads value 2', 'Hash value 4096', 'Hash value 3000'];
    const { stdout } = runScript(
      `${options.map((option) => `setoption name ${option}\n`).join('')}go infinite\n`,
    );
    assert.match(stdout, /error: .*one thread\n.*error: .*32-bit.*\n.*error: cannot allocate 3000 MiB/);
    assert.match(stdout, /\nbestmove \w\d+\n$/);
    assert.equal(runScript('', ['play']).status, 2);
  });
});
