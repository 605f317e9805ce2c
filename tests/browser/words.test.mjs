import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readPageLanguages } from '../../scripts/page-languages.mjs';
import { chooseLanguage } from '../../web/language.js';

const languages = readPageLanguages();
const words = Object.fromEntries(languages.map((language) => [language.code, language.words]));

test('every text of the page has a Czech translation', () => {
  assert.deepEqual(Object.keys(words.cs), Object.keys(words.en));
  for (const [word, text] of Object.entries(words.cs)) assert.ok(text && text !== words.en[word], word);
});

test('the HTML and the CSS show no text of their own but the name', () => {
  const [, body] = readFileSync('shell.html', 'utf8').split('<body>');
  assert.equal(body.replace(/<.*?>|{{.*?}}|\s|GRID|CADE/gs, ''), '');
  assert.doesNotMatch(readFileSync('style.css', 'utf8'), /content: ['"]\w/);
});

test('the language is the first of Czech, Slovak and English that the browser names', () => {
  const choices = { 'tlh cs-CZ en': 'cs', 'sk en': 'cs', 'en-GB cs': 'en', 'csb tlh': 'en', '': 'en' };
  for (const [tags, language] of Object.entries(choices))
    assert.equal(chooseLanguage(tags.split(' '), languages), language, tags);
});
