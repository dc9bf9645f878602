// An instance of the WebAssembly program, for a browser's worker and for Node. exports.cpp is its other side.

import start from './ringside.js';

/**
 * @typedef {object} Host
 * @property {Uint8Array[]} inbox The program takes its messages from the front.
 * @property {(message: string) => void} send
 * @property {Function} onYield Called now and then during work, to add to the inbox.
 */

/**
 * @typedef {object} Exports
 * @property {(intervalMs: number) => number} ringside_serve_engine Zero after `quit`.
 * @property {(intervalMs: number) => void} ringside_serve_request
 * @property {() => void} ringside_bench
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Host} host
 */
export async function startProgram(module, { inbox, send, onYield }) {
  const decoder = new TextDecoder();
  /** @type {unknown} */
  let exports;
  const { FS } = await start({
    inbox,
    send: (bytes) => send(decoder.decode(bytes)),
    print: send,
    instantiateWasm(imports, done) {
      imports.env.host_yield = onYield;
      const instance = new WebAssembly.Instance(module, imports);
      exports = instance.exports;
      done(instance, module);
    },
  });
  return { exports: /** @type {Exports} */ (exports), files: FS };
}
