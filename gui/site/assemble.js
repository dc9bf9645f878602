// Lays out the static site: node assemble.js PROGRAM_FOLDER OUTPUT_FOLDER

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const GUI = fileURLToPath(new URL('..', import.meta.url));
// These make the files at the top, which keep their names from one version to the next.
const TEMPLATES = ['page/index.html', 'site/manifest.json', 'site/service-worker.js', 'site/assemble.js'];
const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** @typedef {Map<string, Buffer | string>} Files By path. */

/**
 * @param {string} folder Within gui/.
 * @returns {string[]}
 */
function pathsIn(folder) {
  return readdirSync(join(GUI, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? pathsIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** @param {Buffer | string} content */
const sha256 = (content) => createHash('sha256').update(content);

/**
 * @param {string} text
 * @param {string} mark
 * @param {string} replacement
 */
function fillIn(text, mark, replacement) {
  if (!text.includes(mark)) throw new Error(`a template of the site no longer has ${mark}`);
  return text.replaceAll(mark, () => replacement);
}

/**
 * The page of `ringside gui`, with another start.
 * @param {string} template
 * @param {string} version
 * @param {string[]} modules
 */
function indexPage(template, version, modules) {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`;
  const start = [
    '<link rel="manifest" href="manifest.json" />',
    `<link rel="apple-touch-icon" href="${version}/site/icon-192.png" />`,
    `<script defer src="${version}/site/features.js"></script>`,
    `<script type="module" src="${version}/site/start.js"></script>`,
    // Otherwise each level of imports would wait for the one above it.
    ...modules.map((path) => `<link rel="modulepreload" href="${version}/${path}" />`),
  ];
  let page = fillIn(template.replace(/ *<!--.*?-->\n/gs, ''), '<title>', `${policy}\n    <title>`);
  page = fillIn(page, '<script type="module" src="/{token}/main.js"></script>', start.join('\n    '));
  return fillIn(page, '/{token}/', `${version}/page/`);
}

/** @param {string} program The folder of what Emscripten made. */
function siteFiles(program) {
  const paths = ['page', 'site', 'wasm'].flatMap(pathsIn).sort();
  /** @type {Files} */
  const sources = new Map();
  for (const path of paths) {
    const isShipped = /\.(html|js|json|css|svg|png)$/.test(path) && !path.endsWith('tsconfig.json');
    if (isShipped) sources.set(path, readFileSync(join(GUI, path)));
  }
  for (const name of ['ringside.js', 'ringside.wasm'])
    sources.set(`wasm/${name}`, readFileSync(join(program, name)));
  // Hosts know the media type of .js and not always of .mjs, and Node must be told that these are modules.
  sources.set('wasm/package.json', '{ "type": "module" }\n');

  const digests = [...sources].map(([path, content]) => `${path} ${sha256(content).digest('hex')}`);
  const version = `v-${sha256(digests.join('\n')).digest('hex').slice(0, 12)}`;
  const template = (/** @type {string} */ path) => String(sources.get(path));

  /** @type {Files} */
  const files = new Map();
  for (const [path, content] of sources)
    if (!TEMPLATES.includes(path)) files.set(`${version}/${path}`, content);
  files.set('manifest.json', fillIn(template('site/manifest.json'), '{version}', version));
  const stored = [...files]
    .filter(([path]) => !/\/wasm\/(node\/|package\.json)/.test(path))
    .map(([path, content]) => [path, `sha256-${sha256(content).digest('base64')}`]);
  const build = JSON.stringify({ version, files: Object.fromEntries(stored) }, null, 2);
  files.set(
    'service-worker.js',
    fillIn(template('site/service-worker.js'), "{ version: '', files: {} }", build),
  );
  const modules = paths.filter((path) => /^page\/.*\.js$/.test(path));
  files.set('index.html', indexPage(template('page/index.html'), version, modules));
  files.set('ringside.mjs', `import './${version}/wasm/node/main.js';\n`);
  return files;
}

const [program, output] = process.argv.slice(2).map((path) => resolve(path));
if (!program || !output) throw new Error('usage: node assemble.js PROGRAM_FOLDER OUTPUT_FOLDER');
if (existsSync(output) && readdirSync(output).length > 0 && !existsSync(join(output, 'ringside.mjs')))
  throw new Error(`${output} holds something other than the site, and is left alone`);

const unfinished = `${output}.part`;
rmSync(unfinished, { recursive: true, force: true });
for (const [path, content] of siteFiles(program)) {
  mkdirSync(dirname(join(unfinished, path)), { recursive: true });
  writeFileSync(join(unfinished, path), content);
}
rmSync(output, { recursive: true, force: true });
renameSync(unfinished, output);
