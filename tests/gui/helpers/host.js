// The plainest static host: it has the site under a path, and sends no header but a file's type.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @import { AddressInfo } from 'node:net' */
/** @import { TestContext } from 'node:test' */

const PATH = '/some%20one/yinsh/';
/** @type {Record<string, string>} An old host's: none for .wasm or .mjs. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Serves until the test ends. A test may change the `folder`, and `edit` what is sent; nothing stands for 404.
 * @param {TestContext} test
 * @param {string} folder
 */
export async function startHost(test, folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', host.address);
    const path = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || 'index.html' : '';
    const content = await readFile(join(host.folder, path)).then(
      (bytes) => host.edit(path, bytes),
      () => null,
    );
    if (content === null) return void response.writeHead(404).end();
    host.sent.push(content);
    response
      .writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {AddressInfo} */ (server.address());
  const host = {
    address: `http://127.0.0.1:${port}${PATH}`,
    port,
    folder,
    /** @type {(path: string, content: Buffer) => Buffer | string | null} */
    edit: (_path, content) => content,
    /** @type {(Buffer | string)[]} */
    sent: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  test.after(host.stop);
  return host;
}
