// Keeps one whole version of the site for use offline.
//
// All but a few files are in a folder named after the version, so a page only ever asks for its own version's
// files. A new version takes over once all of it is stored, and an old one is kept while any tab may use it.
// Games are in the page's own storage, which this never touches.

/** @type {{version: string, files: Record<string, string>}} Each file's digest. assemble.js fills this in. */
const BUILD = { version: '', files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, or other copies of this one, may share the origin.
const CACHE_PREFIX = `ringside ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;

/**
 * The page has just fetched most of these, so the browser's own copy will do if it is right.
 * @param {string} path
 * @param {string} integrity
 */
function fetchFile(path, integrity) {
  return fetch(path, { integrity, cache: 'force-cache' }).catch(() =>
    fetch(path, { integrity, cache: 'reload' }),
  );
}

// Some hosts add to a page, so it has no digest. And a redirected response could not be used for a visit.
async function fetchPage() {
  const response = await fetch(scope, { cache: 'reload' });
  const text = await response.text();
  if (!response.ok || !text.includes(BUILD.version)) throw new Error('the host has another version');
  return new Response(text, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function install() {
  const files = await Promise.all(
    Object.entries(BUILD.files).map(async ([path, digest]) => ({
      path,
      response: await fetchFile(path, digest),
    })),
  );
  files.push({ path: scope, response: await fetchPage() });
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 0) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function visit(request) {
  await dropOtherVersions();
  return (await caches.match(scope, { cacheName: CACHE })) ?? fetch(request);
}

/** @param {Request} request */
async function load(request) {
  const own = await caches.match(request.url, { cacheName: CACHE });
  return own ?? (await caches.match(request.url)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address = ''] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !address.startsWith(scope)) return;
  if (request.mode !== 'navigate') event.respondWith(load(request));
  else if (address === scope || address === `${scope}index.html`) event.respondWith(visit(request));
});
