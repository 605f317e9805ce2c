// Every phrase in the page's source has a Czech translation that fits it, and the typeface has every letter of both.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { literalsOfPage, readPhrasebook } from '../../scripts/phrasebook.mjs';
import { faces } from '../../scripts/typeface.mjs';

const czech = readPhrasebook('assets/text/cs.txt');

const literals = literalsOfPage();

// What is written for programs, and the names of keys, of the cast and of the tool's arguments.
const isForPrograms = ({ text, before }) =>
  /(format\(\s*|\.help =\s*|\b[uU]|Character\{|_verb\{|[=!]= |starts_with\(|\.find\()$/.test(before) ||
  text.includes('\\');
const name =
  /^(Key[A-Z]?|Arrow\w*|Digit\d?|Backspace|Period|Comma|Minus|Esc(ape)?|(Pg|Page)(Up|Dn|Down)|Space|Ctrl\+.|[LR][BTS]|Select|SLOT|RESULT|TURNS|ROW|COL|TICK|GRID|CADE|.)$/;
const isPhrase = (literal) =>
  !isForPrograms(literal) &&
  (/translate\(\s*$/.test(literal.before) || /^[A-Z][A-Za-z]|[a-z][,.:]? \S*[a-z{]|\{\w+\|/.test(literal.text)) &&
  !literal.text.split(' ').every((word) => name.test(word));

const mapTitles = globSync('assets/maze/*').map((file) => readFileSync(file, 'utf8').split('\n')[0]);
const phrases = new Set([...literals.filter(isPhrase).map(({ text }) => text), ...mapTitles.sort()]);

// Single words in lower case cannot be told from names here. The browser's tour of every screen finds those.
test('every phrase has a translation, and every translation a phrase', () => {
  assert.ok(phrases.size > 300);
  assert.deepEqual(
    [...phrases].filter((phrase) => !czech.has(phrase)),
    [],
  );
  const written = new Set([...literals.map(({ text }) => text), ...mapTitles]);
  assert.deepEqual(
    [...czech.keys()].filter((english) => !written.has(english)),
    [],
  );
});

test('a translation has the same gaps, and three forms for each plural', () => {
  for (const [english, translation] of czech) {
    assert.equal(translation.split('{}').length, english.split('{}').length, english);
    for (const [forms] of translation.matchAll(/\{[^}]+\}/g)) assert.equal(forms.split('|').length, 3, english);
  }
});

test('the typeface has every letter, and its display face those of headings', () => {
  const [text, display] = faces.map(({ characters }) => characters);
  for (const [english, translation] of czech) {
    const isHeading = /[A-Z]{3}/.test(english) && !/[a-z]/.test(english);
    const missing = [...(english + translation).replace(/[{|}]/g, '')].filter(
      (letter) => !(isHeading ? display : text).includes(letter),
    );
    assert.deepEqual(missing, [], english);
  }
});
