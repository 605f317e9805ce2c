// The check of the PO files, and what the build makes of a new one.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratch } from './tool.mjs';

const polishHeader = String.raw`msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
"X-Language-Name: Polski\n"
`;

const entry = (english, translation = '') => `\nmsgid "${english}"\nmsgstr "${translation}"\n`;
const fuzzy = (english, translation) => `\n#, fuzzy${entry(english, translation)}`;
const plural = (one, other, forms = ['', '']) =>
  `\nmsgid "${one}"\nmsgid_plural "${other}"\n${forms.map((form, index) => `msgstr[${index}] "${form}"\n`).join('')}`;

/** A folder with our languages, and Polish. */
function withPolish(entries, header = polishHeader) {
  const cwd = mkdtempSync(path.join(scratch, 'languages-'));
  cpSync('po', path.join(cwd, 'po'), { recursive: true });
  writeFileSync(path.join(cwd, 'po/pl.po'), header + entries.join(''));
  return cwd;
}

const runScript = (cwd, name, ...args) =>
  spawnSync(process.execPath, [path.resolve('scripts', name), ...args], { cwd, encoding: 'utf8' });

function check(sources, entries) {
  const cwd = withPolish(entries);
  writeFileSync(path.join(cwd, 'texts.pot'), polishHeader + sources.join(''));
  const { status, stderr } = runScript(cwd, 'check-translations.mjs', 'texts.pot', 'po/pl.po');
  return { status, faults: stderr.split('\n').slice(0, -2) };
}

const tiles = plural('{0} tile', '{0} tiles', ['{0} kafelek', '{0} kafelki', '{0} kafelków']);

test('the check accepts inserts in another order', () => {
  const sources = [entry('{0} of {1}'), plural('{0} tile', '{0} tiles')];
  assert.deepEqual(check(sources, [entry('{0} of {1}', 'z {1}: {0}'), tiles]), { status: 0, faults: [] });
});

test('the check fails on each kind of fault, and lists them all', () => {
  const sources = [
    ...['Absent', 'Empty', 'Guessed', 'Lost {0}', 'Other {0}', 'Broken {0}', 'Unnumbered {}'].map((text) =>
      entry(text),
    ),
    plural('{0} tile', '{0} more tiles'),
    plural('{0} key', '{0} keys'),
    plural('{0} dot', '{0} dots'),
  ];
  const { status, faults } = check(sources, [
    entry('Empty'),
    fuzzy('Guessed', 'Zgadnięte'),
    entry('Lost {0}', 'Zgubione'),
    entry('Other {0}', 'Inne {1}'),
    entry('Broken {0}', 'Zepsute {0} {'),
    entry('Unnumbered {}', 'Bez numeru {}'),
    tiles,
    plural('{0} key', '{0} keys', ['{0} klucz', '{0} klucze']),
    plural('{0} dot', '{0} dots', ['{0} kropka', '{0} kropki', '']),
    entry('Removed', 'Usunięte'),
  ]);
  assert.equal(status, 1);
  assert.deepEqual(faults, [
    'In the sources: inserts must be numbered, from {0} to {9}: "Unnumbered {}"',
    'po/pl.po: missing: "Absent"',
    'po/pl.po: missing: "Empty"',
    'po/pl.po: fuzzy: "Guessed"',
    'po/pl.po: inserts differ: "Lost {0}"',
    'po/pl.po: inserts differ: "Other {0}"',
    'po/pl.po: inserts differ: "Broken {0}"',
    'po/pl.po: stale: "{0} tile"',
    'po/pl.po: wrong number of forms: "{0} key"',
    'po/pl.po: missing: "{0} dot"',
    'po/pl.po: stale: "Removed"',
  ]);
});

test('a new file is a new language of the program, and what it lacks stays English', () => {
  const cwd = withPolish([
    tiles,
    entry('{0} of {1}', String.raw`z \"{1}\": {0}`),
    fuzzy('Menu', 'Jadłospis'),
    entry('Help'),
  ]);
  assert.equal(runScript(cwd, 'compile-translations.mjs', 'languages.cpp').status, 0);
  writeFileSync(
    path.join(cwd, 'main.cpp'),
    `#include <cstdio>
     #include "core/message.hpp"
     using namespace gridcade;
     int main() {
       const Language& language = preferred_language("tlh pl-pl cs");
       use_language(language, translations_of(language));
       std::puts(format("{} {}", {language.code, language.name}).c_str());
       for (const int count : {1, 2, 5, 12, 22}) std::puts(translate_plural("{0} tile", "{0} tiles", count).c_str());
       for (const Phrase phrase : {N_("{0} of {1}"), N_("Menu"), N_("Help"), N_("Close")})
         std::puts(translate(phrase, {3, 7}).c_str());
     }`,
  );
  const inputs = [
    'main.cpp',
    'languages.cpp',
    ...['core', 'utf8proc'].map((name) => path.resolve(`build/native/src/lib${name}.a`)),
  ];
  // As in cmake/compiler.cmake.
  if (process.platform === 'linux') inputs.push('-static-libstdc++', '-static-libgcc');
  execFileSync(process.env.CXX ?? 'c++', ['-std=c++23', `-I${path.resolve('src')}`, ...inputs, '-o', 'main'], { cwd });
  assert.deepEqual(execFileSync(path.join(cwd, 'main'), { encoding: 'utf8' }).trim().split('\n'), [
    'pl Polski',
    ...['1 kafelek', '2 kafelki', '5 kafelków', '12 kafelków', '22 kafelki'],
    ...['z "7": 3', 'Menu', 'Help', 'Close'],
  ]);
});

test("a new file is a new language of the page's scripts, and the typeface gets its letters", () => {
  const cwd = withPolish([entry('Loading…', 'Ładowanie…'), entry('YOU WIN', 'ZWYCIĘSTWO')]);
  const exported = (script, expression) => {
    const code = `const module = await import('${pathToFileURL(script)}'); console.log(JSON.stringify(module.${expression}))`;
    return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd }));
  };
  const { words } = exported('scripts/page-languages.mjs', 'readPageLanguages()').find(({ code }) => code === 'pl');
  assert.deepEqual([words.loading, words.retry], ['Ładowanie…', 'Try again']);
  const has = ({ characters }) => [...'ŁĘЖ'].map((letter) => characters.includes(letter));
  const [text, display] = exported('scripts/typeface.mjs', 'faces').map(has);
  assert.deepEqual(text, [true, true, false]);
  assert.deepEqual(display, text);
});

test('a file with no plural rule stops the build, and is named', () => {
  const cwd = withPolish([], polishHeader.replace(/"Plural-Forms.*\n/, ''));
  const { status, stderr } = runScript(cwd, 'compile-translations.mjs', 'languages.cpp');
  assert.equal(status, 1);
  assert.match(stderr, /po\/pl\.po needs a header such as "Plural-Forms/);
});
