// The page's layers, as tests/layers.sh checks those of the C++. An import of types loads nothing, and is free.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';

import { sourcePath } from './helpers/server.js';

// Lowest first. Those on one line know nothing of each other.
const LAYERS = [
  'dom.js game',
  'client',
  'board library',
  'parts',
  'app.js play puzzles',
  'review',
  'analysis learn',
  'files',
  'editor',
  'tabs.js',
  'frame.js',
  'main.js',
].map((line) => line.split(' '));

/** @param {string} path Within the page. */
const partOf = (path) => path.split('/')[0] ?? '';

/** @param {string} path */
const layerOf = (path) => LAYERS.findIndex((parts) => parts.includes(partOf(path)));

it('has each part of the page import only from itself and from lower layers, and in no circle', () => {
  const page = sourcePath('gui/page');
  const files = readdirSync(page, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.js'),
  );
  const imports = files.flatMap((file) =>
    [...readFileSync(join(page, file), 'utf8').matchAll(/^(?:import|export) [^;]*?from '(.+)';$/gm)].map(
      ([, target = '']) => ({ file, target: join(dirname(file), target) }),
    ),
  );
  assert.ok(imports.length > files.length);
  assert.deepEqual(
    files.filter((file) => layerOf(file) < 0),
    [],
  );
  const isAllowed = (/** @type {{file: string, target: string}} */ { file, target }) =>
    partOf(file) === partOf(target) || (layerOf(target) >= 0 && layerOf(target) < layerOf(file));
  assert.deepEqual(
    imports.filter((each) => !isAllowed(each)),
    [],
  );

  // Within a part too: what is left when no file can be loaded before the rest is a circle.
  let [waiting, before] = [imports, Infinity];
  while (waiting.length < before) {
    before = waiting.length;
    const unloaded = new Set(waiting.map(({ file }) => file));
    waiting = waiting.filter(({ target }) => unloaded.has(target));
  }
  assert.deepEqual(waiting, []);
});
