import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, it } from 'node:test';

import { MAX_SOCKETS, connect, get, isIdle } from './helpers/client.js';
import { PROGRAM, eventually, mockEngine, run, startServer, temporaryFolder } from './helpers/server.js';
import { WHITE_WIN } from './helpers/vectors.js';

const MAX_MESSAGE_BYTES = 4 * 2 ** 20;
const MAX_CONNECTIONS = 96;
const LINUX_ONLY = { skip: process.platform !== 'linux' && 'it needs a second loopback address' };

const FORBIDDEN_COMMANDS = [
  'setoption name EvalFile value net.bin',
  'setoption name evalfile value',
  'setoption name Debug Log File value log.txt',
  'setoption name Variant value ../blitz',
  'setoption name Level value 1\nsetoption name EvalFile value net.bin',
  'isready\rsetoption name EvalFile value net.bin',
  'moves setoption name EvalFile value net.bin',
  'setoption name Hash value 1025',
  'setoption name HASH value 99999999999999999999',
  'setoption name Threads value 33',
  'export_net net.bin',
  'go perft 9',
];

describe('the server', () => {
  it('listens on 127.0.0.1 only', LINUX_ONLY, async (test) => {
    const { port } = await startServer(test);
    // A server on every address would hold this one too.
    const neighbour = createServer().listen(port, '127.0.0.2');
    await once(neighbour, 'listening');
    neighbour.close();
    await assert.rejects(once(createServer().listen(port, '127.0.0.1'), 'listening'), /EADDRINUSE/);
  });

  it('refuses a wrong token, Host or Origin, for files and sockets alike', async (test) => {
    const [server, other] = [await startServer(test), await startServer(test)];
    const { token, port } = server;
    const status = async (/** @type {string} */ path, headers = {}) =>
      (await get(server, path, { headers })).statusCode;
    assert.equal(await status(`/?token=${token}`), 200);
    assert.equal(
      await status(`/${token}/main.js`, { host: `localhost:${port}`, origin: `http://localhost:${port}` }),
      200,
    );

    for (const path of [
      '/',
      '/main.js',
      '/engine/0',
      '/?token=',
      `/?token=${other.token}`,
      `/${token.slice(1)}/engine/0`,
    ]) {
      assert.equal(await status(path), 403, path);
      await assert.rejects(connect(server, path), /403/, path);
    }
    const hosts = [
      `other.invalid:${port}`,
      `127.0.0.1.other.invalid:${port}`,
      `127.0.0.1:${other.port}`,
      '127.0.0.1',
    ];
    const origins = [
      'http://other.invalid',
      'null',
      `http://127.0.0.1:${other.port}`,
      `https://127.0.0.1:${port}`,
    ];
    for (const headers of [...hosts.map((host) => ({ host })), ...origins.map((origin) => ({ origin }))]) {
      assert.equal(await status(`/?token=${token}`, headers), 403, JSON.stringify(headers));
      await assert.rejects(connect(server, 'engine/0', headers), /403/);
    }
  });

  it('serves only its own files, and starts only the engines that it was given', async (test) => {
    const server = await startServer(test);
    for (const path of [
      '../CMakeLists.txt',
      'styles/../main.js',
      PROGRAM,
      'engine/1',
      'engine/-1',
      `engine/${PROGRAM}`,
    ]) {
      const target = `/${server.token}/${path}`;
      assert.equal((await get(server, encodeURI(target))).statusCode, 404, path);
      if (path.startsWith('engine')) await assert.rejects(connect(server, target), /404/);
    }
    assert.equal((await get(server, `/?token=${server.token}`, { method: 'POST' })).statusCode, 405);
    assert.match(
      String((await get(server, `/?token=${server.token}`)).headers['content-security-policy']),
      /frame-ancestors 'none'/,
    );
  });

  it('lets no command name a file or pass a cap, on any engine', async (test) => {
    const mock = mockEngine(test, 'Mock', []);
    const server = await startServer(test, mock.words);
    const allowed = [
      'setoption name Hash value 1024',
      'setoption name Threads value 32',
      'setoption name Hash value 1',
    ];
    for (const path of ['engine/0', 'engine/1']) {
      const engine = await connect(server, path);
      assert.deepEqual(await engine.say(...allowed), []);
      for (const command of FORBIDDEN_COMMANDS) {
        const [refusal = ''] = await engine.say(command);
        assert.match(refusal, /^info string error: (a page|Hash|Threads|.* plain ASCII)/, command);
      }
    }
    assert.deepEqual(
      mock.heard().filter((line) => line !== 'isready'),
      allowed,
    );
  });

  it('answers a malformed request with an error', async (test) => {
    const server = await startServer(test);
    const game = { variant: 'standard', start: '4/7/8/9/10/9/10/9/8/7/4 w 0 0 -', actions: ['f6', 'f6'] };
    const cases = [
      ['write', '{', /malformed/],
      ['write', '['.repeat(100_000) + ']'.repeat(100_000), /malformed/],
      ['review', JSON.stringify({ game }), /f6 is illegal/],
      ['tournament', '{"first":0,"count":1}', /without a tournament/],
    ];
    for (const [path, message, error] of /** @type {[string, string, RegExp][]} */ (cases)) {
      const { socket, next } = await connect(server, path);
      socket.send(message);
      assert.match(JSON.parse(await next()).error, error);
    }
  });

  it('caps a message, and the games of an import', async (test) => {
    const server = await startServer(test);
    const within = await connect(server, 'read');
    within.socket.send('f6 e5\n'.repeat(MAX_MESSAGE_BYTES / 6).padEnd(MAX_MESSAGE_BYTES, '\n'));
    const { games, errors } = JSON.parse(await within.next()).answer;
    assert.deepEqual([games.length, errors], [1000, ['only the first 1000 games are listed']]);
    const beyond = await connect(server, 'read');
    beyond.socket.send('\n'.repeat(MAX_MESSAGE_BYTES + 1));
    assert.equal(await Promise.race([beyond.next(), beyond.closed.then(() => 'closed')]), 'closed');
  });

  it('caps headers, and messages that wait for a busy engine', async (test) => {
    const server = await startServer(test);
    const withCookie = (/** @type {number} */ size) =>
      get(server, '/', { headers: { cookie: 'c'.repeat(size) } });
    assert.equal((await withCookie(31 * 1024)).statusCode, 403);
    await assert.rejects(withCookie(33 * 1024));

    const { socket, closed } = await connect(server, 'engine/0');
    for (const line of ['go movetime 100000000', 'uginewgame']) socket.send(line);
    for (let count = 0; count < 3; ++count) socket.send(' '.repeat(MAX_MESSAGE_BYTES));
    await closed;
    await eventually('no thread is left', () => isIdle(server));
  });

  it('caps sockets and connections, and frees them', async (test) => {
    const server = await startServer(test);
    const sockets = await Promise.all(Array.from({ length: MAX_SOCKETS }, () => connect(server, 'read')));
    await assert.rejects(connect(server, 'read'), /503/);
    for (const { socket } of sockets) socket.close();
    await eventually('they are free', () => isIdle(server));
    await connect(server, 'read');

    const crowded = await startServer(test);
    const idlers = Array.from({ length: MAX_CONNECTIONS }, () => createConnection(crowded.port, '127.0.0.1'));
    await Promise.all(idlers.map((idler) => once(idler, 'connect')));
    await assert.rejects(get(crowded, '/'), { code: /ECONNRESET|EPIPE/ });
    for (const idler of idlers) idler.destroy();
    await eventually('it answers again', () => get(crowded, '/').catch(() => false));
  });

  it('stops a search or a review when its socket closes', async (test) => {
    const server = await startServer(test);
    const engine = await connect(server, 'engine/0');
    await engine.say('go movetime 100000000');
    // This waits for the search, so only the socket's end can free the thread.
    engine.socket.send('position startpos');
    const review = await connect(server, 'review');
    const [start, names] = ['4/7/8/9/10/9/10/9/8/7/4 w 0 0 -', { white: '', black: '' }];
    review.socket.send(
      JSON.stringify({
        game: {
          variant: 'standard',
          start,
          names,
          actions: WHITE_WIN.split(' '),
          result: 'none',
          termination: '',
        },
      }),
    );
    assert.ok('progress' in JSON.parse(await review.next()));
    for (const { socket } of [engine, review]) socket.terminate();
    await eventually('no thread is left', () => isIdle(server));
  });

  for (const signal of /** @type {const} */ (['SIGINT', 'SIGKILL'])) {
    it(`leaves no engine behind after ${signal}`, async (test) => {
      const mock = mockEngine(test, 'Mock', []);
      const server = await startServer(test, mock.words);
      for (const path of ['engine/0', 'engine/1']) await (await connect(server, path)).say('go infinite');
      await eventually('the engine runs', mock.isRunning);
      assert.equal(await server.stop(signal), signal === 'SIGINT' ? 0 : null);
      await eventually('the engine has gone', () => !mock.isRunning());
    });
  }

  it('opens the browser with a ticket that works once, and not with the token', async (test) => {
    const folder = temporaryFolder(test);
    const opened = join(folder, 'opened');
    for (const opener of ['xdg-open', 'open'])
      writeFileSync(join(folder, opener), `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 });
    const server = await startServer(test, [], { PATH: folder });
    const given = () => readFileSync(opened, { encoding: 'utf8', flag: 'a+' });
    await eventually('it is opened', () => given().endsWith('\n'));
    assert.ok(!given().includes(server.token));
    const { search } = new URL(given());
    assert.equal((await get(server, '/?ticket=')).statusCode, 403);
    assert.equal((await get(server, `/${search}`)).headers.location, server.address);
    assert.equal((await get(server, `/${search}`)).statusCode, 403);
  });

  it('shares a library with another server, and writes only over what the page has read', async (test) => {
    const servers = [await startServer(test), await startServer(test)];
    const [one, other] = await Promise.all(
      servers.map(async (server) => {
        const { socket, next } = await connect(server, 'library');
        return async (/** @type {object} */ request) => {
          socket.send(JSON.stringify(request));
          return JSON.parse(await next());
        };
      }),
    );
    assert.ok(one && other);
    const addOnes = async (/** @type {typeof one} */ ask) => {
      for (let added = 0; added < 10;) {
        const [{ text, revision }] = (await ask({ read: ['game-1'] })).answer;
        if ((await ask({ write: [{ key: 'game-1', revision, text: `${Number(text) + 1}` }] })).answer)
          ++added;
      }
    };
    await Promise.all([addOnes(one), addOnes(other)]);
    assert.deepEqual((await other({})).answer, { 'game-1': '20' });

    for (const key of ['../game-1', 'a/b-c', 'Game-1', 'nul', '', `a-${'b'.repeat(80)}`])
      assert.match((await one({ write: [{ key, revision: '', text: 'x' }] })).error, /not a key/, key);
    // A game may be larger than other messages.
    const text = 'x'.repeat(2 * MAX_MESSAGE_BYTES);
    assert.equal((await one({ write: [{ key: 'game-2', revision: '', text }] })).answer, true);
    assert.deepEqual(readdirSync(servers[0]?.library ?? '').sort(), ['game-1.jsonl', 'game-2.jsonl', 'lock']);
  });

  it('explains a port in use, and other bad arguments', async (test) => {
    const { port } = await startServer(test);
    const cases = [
      [[], 1, `port ${port} is in use`],
      [[temporaryFolder(test)], 1, 'is not a tournament folder'],
      [['--library', PROGRAM], 2, 'is not a folder'],
      [['--engine', 'cmd=./no-such-engine'], 2, 'there is no program'],
      [['--engine', `cmd=${PROGRAM}`, 'proto=col333'], 2, 'only UGI'],
      [['--engine', `cmd=${PROGRAM}`, 'nodes=5'], 2, 'chosen on the page'],
      [['--engine', `cmd=${PROGRAM}`, 'name=Ringside'], 2, 'has that name'],
    ];
    for (const [words, status, cause] of /** @type {[string[], number, string][]} */ (cases)) {
      const finished = run(['gui', ...words, '--no-browser', '--port', String(port)]);
      assert.deepEqual([finished.status, finished.stdout], [status, '']);
      assert.ok(finished.stderr.includes(cause), finished.stderr);
    }
  });
});
