// How the page reaches Ringside: by WebSockets to `ringside gui`, unless the static site has given it workers.

/**
 * @typedef {object} Socket The part of a WebSocket that the page uses.
 * @property {number} readyState
 * @property {(message: string | Blob) => void} send
 * @property {() => void} close
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: CloseEvent) => void) | null} onclose
 */

/**
 * Relative to this file's address, which holds the server's token or the site's version.
 * @param {string} path
 */
export function serverAddress(path) {
  return new URL(`../${path}`, import.meta.url);
}

/**
 * @param {string} path
 * @returns {Promise<Socket>}
 */
function openWebSocket(path) {
  const address = serverAddress(path);
  address.protocol = 'ws:';
  const socket = new WebSocket(address);
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(socket);
    socket.onerror = () => reject(new Error('the server has stopped, or too many of its tabs are open'));
  });
}

let transport = openWebSocket;

/** @param {typeof openWebSocket} open */
export function useTransport(open) {
  transport = open;
}

/** False on the static site. */
export const hasServer = () => transport === openWebSocket;

/** @param {string} path "engine/N", or a request's name. */
export const openSocket = (path) => transport(path);
