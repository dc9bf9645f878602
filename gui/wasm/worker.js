// A browser's worker, which serves one of the page's sockets at a time. socket.js is its other end.
//
// A search keeps this thread busy, and shared memory needs headers that a static host does not send. So to hear
// `stop`, the search pauses for the event loop where the browser can suspend WebAssembly (JSPI). Elsewhere it
// asks for a blob: URL, its "leash", which the page revokes when it sends `stop`.

import { startProgram } from './program.js';

/** @import { FromWorker, ToWorker } from './messages.js' */

const { Suspending, promising } = /** @type {any} */ (WebAssembly);
// A pause costs microseconds, and a request up to a millisecond.
const INTERVAL_MS = Suspending ? 10 : 25;

const encoder = new TextEncoder();
/** @type {Uint8Array[]} */
const inbox = [];
/** @type {string | undefined} */
let leash;
let isServing = false;
/** @type {(module: WebAssembly.Module) => void} */
let provideModule;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {string} address */
function isReadable(address) {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function tugAtLeash() {
  if (leash === undefined || isReadable(leash)) return;
  leash = undefined;
  inbox.push(encoder.encode('stop'));
}

// A timer would be put off by milliseconds, and by far more in a hidden tab.
const loop = new MessageChannel();
function pause() {
  return new Promise((resolve) => {
    loop.port1.onmessage = resolve;
    loop.port2.postMessage(null);
  });
}

// A host's content policy may forbid blob: URLs, and every leash would then look revoked.
const hasLeash = !Suspending && isReadable(URL.createObjectURL(new Blob()));
tell({ hearsStop: Boolean(Suspending) || hasLeash });

const program = new Promise((resolve) => (provideModule = resolve)).then((module) =>
  startProgram(module, {
    inbox,
    send: (line) => tell({ line }),
    onYield: Suspending ? new Suspending(pause) : tugAtLeash,
  }),
);

/** @param {'ringside_serve_engine' | 'ringside_serve_request'} job */
async function serve(job) {
  // A job under way takes what has been added to the inbox.
  if (isServing) return;
  isServing = true;
  const { exports } = await program;
  while (inbox.length > 0) await (Suspending ? promising(exports[job]) : exports[job])(INTERVAL_MS);
  isServing = false;
}

/** @param {ToWorker} message */
async function receive(message) {
  if ('module' in message) {
    provideModule(message.module);
  } else if ('command' in message) {
    if (hasLeash) leash = message.leash;
    inbox.push(encoder.encode(message.command));
    await serve('ringside_serve_engine');
  } else {
    // A text goes in at once, so that a socket's requests stay in order.
    const { request, body } = message;
    const bytes = typeof body === 'string' ? encoder.encode(body) : new Uint8Array(await body.arrayBuffer());
    inbox.push(encoder.encode(request), bytes);
    await serve('ringside_serve_request');
  }
}

onmessage = ({ data }) => receive(data).catch((error) => tell({ failure: String(error?.message ?? error) }));
