// The static site's transport: what looks to the page like a WebSocket is a worker that runs Ringside.

/** @import { Socket } from '../page/client/socket.js' */
/** @import { FromWorker, ToWorker } from './messages.js' */

// A worker that has answered a request waits this long for another, and then gives its memory back.
const SPARE_LIFE_MS = 10_000;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {{thread: Thread, timer: ReturnType<typeof setTimeout>} | undefined} */
let spare;

// The page's content policy lets no string become code. The site's own workers are the exception.
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy('workers', {
  createScriptURL: (/** @type {string} */ address) => address,
});

/**
 * @param {URL} address One of the site's own files.
 * @returns {string}
 */
export const scriptAddress = (address) => policy?.createScriptURL(address.href) ?? address.href;

// Not as a stream, which needs a media type that not every host knows.
async function compile() {
  const response = await fetch(new URL('ringside.wasm', import.meta.url));
  if (!response.ok) throw new Error(`its engine cannot be fetched (status ${response.status})`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @typedef {{worker: Worker, hearsStop: boolean}} Thread */

/** @returns {Promise<Thread>} */
async function startThread() {
  const module = await (compiled ??= compile());
  const worker = new Worker(scriptAddress(new URL('worker.js', import.meta.url)), { type: 'module' });
  worker.postMessage({ module });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve({ worker, hearsStop: data.hearsStop });
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error('the engine cannot be loaded; reload the page, in case the site has changed'));
    };
  });
}

function takeSpare() {
  const thread = spare?.thread;
  clearTimeout(spare?.timer);
  spare = undefined;
  return thread;
}

/** @param {Thread} thread */
function keepSpare(thread) {
  const dismiss = () => takeSpare()?.worker.terminate();
  dismiss();
  spare = { thread, timer: setTimeout(dismiss, SPARE_LIFE_MS) };
}

const newLeash = () => URL.createObjectURL(new Blob());

/** @implements {Socket} */
class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {Socket['onmessage']} */
  onmessage = null;
  /** @type {Socket['onclose']} */
  onclose = null;
  /** See worker.js. */
  #leash = newLeash();
  #isAnswered = false;
  #thread;
  #request;

  /**
   * @param {Thread} thread
   * @param {string | null} request Its name; nothing for an engine.
   */
  constructor(thread, request) {
    this.#thread = thread;
    this.#request = request;
    thread.worker.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {string | Blob} message */
  send(message) {
    if (this.#request !== null) return this.#post({ request: this.#request, body: message });
    if (message === 'stop') {
      // The page starts another engine when it next needs one.
      if (!this.#thread.hearsStop) return this.close();
      URL.revokeObjectURL(this.#leash);
      this.#leash = newLeash();
    }
    this.#post({ command: String(message), leash: this.#leash });
  }

  close() {
    if (this.readyState !== WebSocket.OPEN) return;
    this.readyState = WebSocket.CLOSED;
    URL.revokeObjectURL(this.#leash);
    this.#thread.worker.onmessage = null;
    if (this.#isAnswered) keepSpare(this.#thread);
    else this.#thread.worker.terminate();
    queueMicrotask(() => this.onclose?.(new CloseEvent('close')));
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#thread.worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if ('line' in message) {
      this.#isAnswered = this.#request !== null && message.line.startsWith('{"answer"');
      this.#deliver(message.line);
    } else if ('failure' in message) {
      const error = `Ringside has failed, perhaps for want of memory (${message.failure})`;
      this.#deliver(this.#request === null ? `info string error: ${error}` : JSON.stringify({ error }));
      this.close();
    }
  }

  /** @param {string} data */
  #deliver(data) {
    this.onmessage?.(new MessageEvent('message', { data }));
  }
}

/** @param {string} path "engine/0", or a request's name. */
export async function openWorkerSocket(path) {
  return new WorkerSocket(takeSpare() ?? (await startThread()), path === 'engine/0' ? null : path);
}
