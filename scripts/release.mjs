// Lays out one release of the site. Its page names its files by their content, so two releases cannot get mixed.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { readPageLanguages } from './page-languages.mjs';

/** @typedef {string | Uint8Array} Content */

/** @param {Content} content */
export const shortHash = (content) => createHash('sha256').update(content).digest('hex').slice(0, 10);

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
 * @param {string} early HTML.
 */
async function fillShell(addresses, parts, early) {
  const languages = readPageLanguages();
  const shell = (await readFile('shell.html', 'utf8'))
    .replace('{{early}}', () => early)
    .replace(/\s*<!--.*?-->/gs, '')
    .replace(/\n\s+/g, '\n')
    .replace(/<link id="part-.*?>/, (link) => parts.map(({ part, address }) => fill(link, { part, address })).join(''))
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
  // Each of these is larger than all the rest, and few need them.
  const onUse = Object.keys(files).filter((address) => /^(scanner|code)\b/.test(address));
  const release = { name, files: digests, onUse };
  const options = { define: { RELEASE: JSON.stringify(release) }, minify: true, target: 'es2020' };
  return (await transform(source, { ...options, format: 'iife' })).code;
}

/**
 * @typedef {object} PageFiles
 * @property {Content} script
 * @property {Content} program
 * @property {Content} style
 * @property {{script: string, board: string}} [early] For the time before the program has come.
 * @property {Record<string, string>} [modules] As web/parts.js names them.
 */

/**
 * @param {string} prefix
 * @param {Record<string, string>} modules
 */
const partsOf = (prefix, modules = {}) =>
  Object.entries(modules).map(([part, content]) => ({
    part,
    content,
    address: `${prefix}${part}-${shortHash(content)}.js`,
  }));

/**
 * By address, with the page itself last.
 * @param {{page: string, program: string, style: string}} names
 * @param {PageFiles} files
 * @param {ReturnType<typeof partsOf>} parts
 */
async function filesOfPage(names, { script, program, style, early }, parts) {
  const earlyAddress = early ? `early-${shortHash(early.script)}.js` : '';
  const addresses = {
    script: `${names.program}-${shortHash(script)}.js`,
    program: `${names.program}-${shortHash(program)}.wasm`,
    style: `${names.style}?v=${shortHash(style)}`,
  };
  return {
    [addresses.script]: script,
    [addresses.program]: program,
    [addresses.style]: style,
    ...Object.fromEntries(parts.map(({ address, content }) => [address, content])),
    ...(early && { [earlyAddress]: early.script }),
    [names.page]: await fillShell(
      addresses,
      parts,
      early ? `${early.board}<script src="${earlyAddress}"></script>` : '',
    ),
  };
}

/**
 * @param {string} folder
 * @param {PageFiles & {code?: PageFiles & {files: Record<string, Content>}}} release
 */
export async function writeRelease(folder, { code, ...page }) {
  const parts = partsOf('', page.modules);
  const codeParts = [...parts.filter(({ part }) => !code?.modules?.[part]), ...partsOf('code-', code?.modules)];
  const files = {
    'assets/icon.svg': await readFile('web/icon.svg'),
    'manifest.json': await readFile('web/manifest.json'),
    ...code?.files,
    ...(code && (await filesOfPage({ page: 'code.html', program: 'code', style: 'code.css' }, code, codeParts))),
    // Last, because both the build and the worker take index.html for the whole.
    ...(await filesOfPage({ page: 'index.html', program: 'gridcade', style: 'style.css' }, page, parts)),
  };
  await mkdir(`${folder}/assets`, { recursive: true });
  for (const [address, content] of Object.entries({ 'worker.js': await workerFor(files), ...files })) {
    await writeFile(`${folder}/${address.split('?')[0]}`, content);
  }
}
