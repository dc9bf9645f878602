// WebSockets to the server. Their addresses are relative to this file's, which holds the token.

/** @param {string} path */
export function serverAddress(path) {
  return new URL(`../${path}`, import.meta.url);
}

/**
 * @param {string} path
 * @returns {Promise<WebSocket>}
 */
export function openSocket(path) {
  const address = serverAddress(path);
  address.protocol = 'ws:';
  const socket = new WebSocket(address);
  return new Promise((resolve, reject) => {
    socket.onopen = () => resolve(socket);
    socket.onerror = () => reject(new Error('the server has stopped, or too many of its tabs are open'));
  });
}
