// `node ringside.mjs`: the site's engine as a UGI program. This thread only carries lines, so that thread.js
// can be sent them while it searches.

import { Worker } from 'node:worker_threads';

const USAGE = `Usage: node ringside.mjs [bench]
Ringside as WebAssembly. It speaks UGI, or with "bench" times a fixed search.`;
// Enough of a line for the engine to refuse it as too long.
const LONGEST_KEPT_LINE = 2 ** 20 + 2;

/** @param {Worker} thread */
async function passInput(thread) {
  let unfinished = '';
  for await (const text of process.stdin.setEncoding('utf8')) {
    const lines = (unfinished + text).split('\n').map((line) => line.slice(0, LONGEST_KEPT_LINE));
    unfinished = lines.pop() ?? '';
    thread.postMessage(lines);
  }
  // The end of the input waits for a limited search and stops an unlimited one, just as `position` does.
  thread.postMessage([unfinished, 'position startpos', 'quit']);
}

const job = process.argv.slice(2).join(' ');
if (job === '--help') {
  console.log(USAGE);
} else if (job !== '' && job !== 'bench') {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  const thread = new Worker(new URL('thread.js', import.meta.url), { workerData: job });
  thread.on('message', (line) => process.stdout.write(`${line}\n`));
  thread.on('exit', () => process.stdout.write('', () => process.exit()));
  thread.on('error', (error) => {
    console.error(`ringside.mjs: ${error.message}`);
    process.exitCode = 1;
  });
  process.stdout.on('error', () => process.exit(1));
  if (job === '') await passInput(thread);
}
