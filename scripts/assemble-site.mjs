// Writes dist/, from the checkout's top folder: assemble-site.mjs PROGRAM.cjs CODE_PROGRAM.cjs FIRST_BOARD.cjs EMSCRIPTEN IMGUI UTFCPP
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

import { marked } from 'marked';
import { packTranslations, readLanguages } from './languages.mjs';
import { readPageLanguages } from './page-languages.mjs';
import { writeRelease } from './release.mjs';
import { bundle, classicScript, module } from './site/bundle.mjs';
import { buildCodePage, codeLicences } from './site/code-page.mjs';

const [program, codeProgram, firstBoard, emscripten, imgui, utfcpp] = process.argv.slice(2);

/** The licence of everything that ends up in the page, each read from the copy that was built with. */
async function notices() {
  /** @param {string} file */
  const read = (file) => readFile(file, 'utf8');
  const stb = await read(`${imgui}/imstb_truetype.h`);
  const utf8 = await read(`${utfcpp}/utf8/core.h`);
  const llvm = await read(`${emscripten}/system/lib/libcxx/LICENSE.TXT`);
  const licences = {
    Gridcade: await read('LICENSE'),
    'Dear ImGui': await read(`${imgui}/LICENSE.txt`),
    'stb_truetype and stb_rect_pack': stb.slice(
      stb.lastIndexOf('This software is available under'),
      stb.lastIndexOf('*/'),
    ),
    'UTF8-CPP': utf8.slice(0, utf8.indexOf('*/')).replaceAll(/^\/[/*] ?/gm, ''),
    'Inter (typeface)': await read('node_modules/inter-ui/LICENSE.txt'),
    idb: await read('node_modules/idb/LICENSE'),
    'lean-qr': await read('node_modules/lean-qr/LICENSE'),
    'zxing-wasm (the scanner)': await read('node_modules/zxing-wasm/LICENSE'),
    // That package has no copy of this licence, and LLVM's begins with it.
    'ZXing-C++ (in the scanner)': llvm.slice(llvm.indexOf('Apache License\n'), llvm.indexOf('---- LLVM Exceptions')),
    ...(await codeLicences()),
    'Emscripten, with its GLFW': await read(`${emscripten}/LICENSE`),
    'musl libc': await read(`${emscripten}/system/lib/libc/musl/COPYRIGHT`),
    "LLVM's libc++, libc++abi and compiler-rt": llvm,
  };
  return Object.entries(licences)
    .map(([name, text]) => `${'='.repeat(80)}\n${name}\n${'='.repeat(80)}\n\n${text.trim()}\n`)
    .join('\n');
}

/**
 * A teacher's guide as HTML. The dialog has its own heading, and the last section leads to other docs.
 * @param {string} file
 */
async function guide(file) {
  const text = await readFile(file, 'utf8');
  return marked.parse(text.slice(text.indexOf('\n## '), text.lastIndexOf('\n## ')));
}

const languages = readPageLanguages();
/** @type {Record<string, string>} */
const guides = { en: await guide('docs/teachers.md') };
for (const { code } of languages) {
  const file = `docs/teachers.${code}.md`;
  if (existsSync(file)) guides[code] = await guide(file);
}
/** @type {Record<string, string>} As web/parts.js names them. */
const modules = {
  classroom: await bundle('web/classroom/main.js', { ...module, define: { GUIDES: JSON.stringify(guides) } }),
  scanner: await bundle('web/classroom/qr-reader.js', { ...module, loader: { '.wasm': 'binary' } }),
};
/** @type {Record<string, string>} Code's page has these in place of those of the same names. */
const codeModules = {};
for (const language of readLanguages().slice(1)) {
  const moduleOf = (/** @type {typeof language.messages} */ messages) =>
    `export default ${JSON.stringify(packTranslations({ ...language, messages }))}`;
  const forPlayers = language.messages.filter(({ files }) =>
    files.some((file) => !/^src\/(agent|code|exercises)\//.test(file)),
  );
  modules[`language-${language.code}`] = moduleOf(forPlayers);
  codeModules[`language-${language.code}`] = moduleOf(language.messages);
}
const parts = {
  script: await bundle('web/main.js', {
    ...classicScript,
    alias: { 'gridcade-program': program },
    define: { LANGUAGES: JSON.stringify(languages) },
  }),
  program: await readFile(`${dirname(program)}/main.wasm`),
  style: await bundle('style.css'),
  early: {
    script: await bundle('web/early.js', classicScript),
    board: String(execFileSync(process.execPath, [firstBoard])).trim(),
  },
  modules,
  code: { ...(await buildCodePage(codeProgram, languages)), modules: codeModules },
};

await rm('dist', { recursive: true, force: true });
await mkdir('dist');
await writeFile('dist/NOTICES.txt', await notices());
await writeRelease('dist', parts);
// Like the licences, these are no part of a visit: one is for an iPhone's home screen, and one for a link in a chat.
for (const picture of ['icon.png', 'preview.png']) await copyFile(`web/${picture}`, `dist/assets/${picture}`);
