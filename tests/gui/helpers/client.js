// Talking to a test's own server without a browser, which would not let a test choose its headers.

import { on, once } from 'node:events';
import { request } from 'node:http';
import WebSocket from 'ws';

/** @import { Server } from './server.js' */

export const MAX_SOCKETS = 64;

/**
 * @param {Server} server
 * @param {string} path
 * @param {{method?: string, headers?: Record<string, string>}} options
 * @returns {Promise<import('node:http').IncomingMessage>}
 */
export async function get({ port }, path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
  return response.resume();
}

/**
 * Fails with the status if the server refuses.
 * @param {Server} server
 * @param {string} path Within the token's folder, unless it starts with a slash.
 * @param {Record<string, string>} headers
 */
export async function connect({ port, token }, path, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path.startsWith('/') ? '' : `/${token}/`}${path}`, {
    headers,
  });
  const messages = on(socket, 'message');
  /** @type {Promise<number>} */
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const next = async () => String((await messages.next()).value[0]);
  return {
    socket,
    closed,
    next,
    /**
     * Sends lines of UGI, and gives all that comes of them.
     * @param {string[]} lines
     */
    async say(...lines) {
      for (const line of [...lines, 'isready']) socket.send(line);
      const replies = [];
      for (let reply = await next(); reply !== 'readyok'; reply = await next()) replies.push(reply);
      return replies;
    },
  };
}

/**
 * Whether all of the server's sockets can be had. One is free again only when its threads and engine have ended.
 * @param {Server} server
 */
export async function isIdle(server) {
  const held = [];
  try {
    while (held.length < MAX_SOCKETS) held.push(await connect(server, 'read'));
  } catch (error) {
    if (!/503/.test(String(error))) throw error;
  }
  for (const { socket } of held) socket.close();
  await Promise.all(held.map(({ closed }) => closed));
  return held.length === MAX_SOCKETS;
}
