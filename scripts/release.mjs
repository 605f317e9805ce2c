// Lays out one release of the site. Its page names its files by their content, so two releases cannot get mixed.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { readPageLanguages } from './page-languages.mjs';

/** @typedef {string | Uint8Array} Content */

/** @param {Content} content */
const shortHash = (content) => createHash('sha256').update(content).digest('hex').slice(0, 10);

/** @param {Content} content */
const integrity = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * @param {string} html
 * @param {Record<string, string>} values What stands for each `{{name}}`.
 */
const fill = (html, values) =>
  html.replace(/{{(.*?)}}/g, (_, name) => {
    if (!(name in values)) throw new Error(`shell.html asks for ${name}, which does not exist`);
    return values[name].replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  });

/**
 * shell.html without its comments, and filled in with the addresses and the English of web/words.js. A paragraph in
 * `{{language}}` is repeated in every language, and the link to a `{{part}}` for every part.
 * @param {Record<string, string>} addresses
 * @param {{part: string, address: string}[]} parts
 */
async function fillShell(addresses, parts) {
  const languages = readPageLanguages();
  const shell = (await readFile('shell.html', 'utf8'))
    .replace(/\s*<!--.*?-->/gs, '')
    .replace(/<link id="part-.*?>/, (link) => parts.map((part) => fill(link, part)).join(''))
    .replace(/<p lang="{{language}}">.*?<\/p>/gs, (paragraph) =>
      languages.map(({ code, words }) => fill(paragraph, { ...words, language: code })).join(''),
    );
  // Most chats fetch a link's picture only from a whole address, which only the host knows.
  const site = process.env.GRIDCADE_SITE ? new URL(process.env.GRIDCADE_SITE).href.replace(/\/?$/, '/') : '';
  return fill(shell, { ...languages[0].words, ...addresses, site });
}

/** @param {Record<string, Content>} files By address. */
async function workerFor(files) {
  const source = await readFile('web/worker/worker.js', 'utf8');
  const digests = Object.fromEntries(Object.entries(files).map(([address, content]) => [address, integrity(content)]));
  const name = shortHash(source + JSON.stringify(digests));
  // The scanner is as large as all the rest, and few need it.
  const onUse = Object.keys(files).filter((address) => address.startsWith('scanner-'));
  const release = { name, files: digests, onUse };
  const options = { define: { RELEASE: JSON.stringify(release) }, minify: true, target: 'es2020' };
  return (await transform(source, { ...options, format: 'iife' })).code;
}

/**
 * @param {string} folder
 * @param {{script: Content, program: Content, style: Content, modules?: Record<string, string>}} parts
 */
export async function writeRelease(folder, { script, program, style, modules = {} }) {
  const parts = Object.entries(modules).map(([part, code]) => ({ part, address: `${part}-${shortHash(code)}.js` }));
  const addresses = {
    script: `gridcade-${shortHash(script)}.js`,
    program: `gridcade-${shortHash(program)}.wasm`,
    style: `style.css?v=${shortHash(style)}`,
  };
  const files = {
    [addresses.script]: script,
    [addresses.program]: program,
    [addresses.style]: style,
    ...Object.fromEntries(parts.map(({ part, address }) => [address, modules[part]])),
    'assets/icon.svg': await readFile('web/icon.svg'),
    'manifest.json': await readFile('web/manifest.json'),
    // Last, because both the build and the worker take this file for the whole.
    'index.html': await fillShell(addresses, parts),
  };
  await mkdir(`${folder}/assets`, { recursive: true });
  for (const [address, content] of Object.entries({ 'worker.js': await workerFor(files), ...files })) {
    await writeFile(`${folder}/${address.split('?')[0]}`, content);
  }
}
