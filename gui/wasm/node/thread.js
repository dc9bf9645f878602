// The thread that runs the program under Node. It gets lists of commands, and gives lines.

import { readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';

import { startProgram } from '../program.js';

const INTERVAL_MS = 1;
const LARGEST_NETWORK_BYTES = 2 ** 28;

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);
const encoder = new TextEncoder();
/** @type {Uint8Array[]} */
const inbox = [];

/**
 * The program has only a file system of its own, so a network is first copied there.
 * @param {string} path
 */
function lendFile(path) {
  try {
    const status = statSync(path);
    if (!status.isFile() || status.size > LARGEST_NETWORK_BYTES) return;
    const place = posix.resolve('/', path);
    files.mkdirTree(posix.dirname(place));
    files.writeFile(place, readFileSync(path));
  } catch {
    // The engine says that it cannot open it.
  }
}

/** @param {string[]} commands */
function collect(commands) {
  for (const command of commands) {
    const network = /^\s*setoption\s+name\s+evalfile\s+value\s(.*)/is.exec(command)?.[1];
    if (network) lendFile(network.trim());
    inbox.push(encoder.encode(command));
  }
}

const module = await WebAssembly.compile(readFileSync(new URL('../ringside.wasm', import.meta.url)));
const { exports, files } = await startProgram(module, {
  inbox,
  send: (line) => port.postMessage(line),
  onYield() {
    for (let next; (next = receiveMessageOnPort(port));) collect(next.message);
  },
});

if (workerData === 'bench') {
  exports.ringside_bench();
} else {
  port.on('message', (commands) => {
    collect(commands);
    if (!exports.ringside_serve_engine(INTERVAL_MS)) process.exit();
  });
}
