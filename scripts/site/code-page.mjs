// The files of Code's page: its own program and script, and Pyodide's files as its makers wrote them.
import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { shortHash } from '../release.mjs';
import { bundle, classicScript, module } from './bundle.mjs';

/** Some hosts know no type for .mjs, and some refuse .zip. */
const pythonFiles = {
  'pyodide.mjs': 'js',
  'pyodide.asm.mjs': 'js',
  'pyodide.asm.wasm': 'wasm',
  'python_stdlib.zip': 'bin',
};

/**
 * @param {string} program Emscripten's script, with the WebAssembly beside it.
 * @param {PageLanguage[]} languages
 */
export async function buildCodePage(program, languages) {
  const python = await Promise.all(
    Object.entries(pythonFiles).map(async ([name, ending]) => {
      const content = await readFile(`node_modules/pyodide/${name}`);
      return { name, content, address: `code-python-${shortHash(content)}.${ending}` };
    }),
  );
  const { info } = JSON.parse(await readFile('node_modules/pyodide/pyodide-lock.json', 'utf8'));
  const sources = {
    module: await readFile('examples/gridcade.py', 'utf8'),
    runner: await readFile('web/code/runner.py', 'utf8'),
    lock: JSON.stringify({ info, packages: {} }),
  };
  const worker = await bundle('web/code/python-worker.js', {
    ...module,
    define: { PYTHON_SOURCES: JSON.stringify(sources) },
  });
  const define = {
    LANGUAGES: JSON.stringify(languages),
    PYTHON_WORKER: JSON.stringify(worker),
    PYTHON_FILES: JSON.stringify(python.map(({ name, address, content }) => ({ name, address, size: content.length }))),
  };
  return {
    script: await bundle('web/code/main.js', { ...classicScript, alias: { 'gridcade-program': program }, define }),
    program: await readFile(program.replace(/cjs$/, 'wasm')),
    style: await bundle('web/code/code.css'),
    files: Object.fromEntries(python.map(({ address, content }) => [address, content])),
  };
}

/** Pyodide's package has no licences in it, so web/code/NOTICES.txt holds copies. */
export async function codeLicences() {
  const folders = globSync('node_modules/{@codemirror/*,@lezer/*,@marijn/*,crelt,style-mod,w3c-keyname}').sort();
  /** @type {Map<string, string[]>} Most of them have the same text. */
  const packagesWith = new Map();
  for (const folder of folders) {
    const text = await readFile(`${folder}/LICENSE`, 'utf8');
    packagesWith.set(text, [...(packagesWith.get(text) ?? []), folder.replace('node_modules/', '')]);
  }
  return {
    ...Object.fromEntries([...packagesWith].map(([text, names]) => [`${names.join(', ')} (in Code's editor)`, text])),
    'Pyodide, with CPython and its libraries (in Code)': await readFile('web/code/NOTICES.txt', 'utf8'),
  };
}
