// How the page drives an engine, over a socket that a script answers.

import assert from 'node:assert/strict';
import { it } from 'node:test';

import { EMPTY_BOARD } from '../../gui/page/game/notation.js';
import { GameNode } from '../../gui/page/game/tree.js';
import { Engine } from '../../gui/page/client/engine.js';
import { useTransport } from '../../gui/page/client/socket.js';

/** @type {Record<string, string[]>} By a command's first word. */
const ANSWERS = {
  ugi: ['option name Hash type spin', 'ugiok'],
  isready: ['readyok'],
  go: ['bestmove f6'],
};

it('sends an option again until the engine has accepted it', async () => {
  /** @type {string[]} */
  const settings = [];
  /** @type {any} */
  const socket = {
    readyState: 1,
    send(/** @type {string} */ line) {
      const isRefused = line.startsWith('setoption') && settings.push(line) === 1;
      const answers = isRefused ? ['info string error: no memory'] : ANSWERS[line.split(' ')[0] ?? ''];
      for (const data of answers ?? []) queueMicrotask(() => socket.onmessage({ data }));
    },
  };
  Object.assign(globalThis, { WebSocket: { OPEN: 1 } });
  useTransport(async () => socket);
  const engine = new Engine(0);
  const node = new GameNode(/** @type {any} */ ({ text: EMPTY_BOARD, variant: 'standard', legal: ['f6'] }));
  const { signal } = new AbortController();
  const search = () => engine.search({ node, limits: () => 'depth 1', options: { Hash: 32 }, signal });

  await assert.rejects(search(), /no memory/);
  await search();
  await search();
  assert.deepEqual(settings, Array(2).fill('setoption name Hash value 32'));
});
