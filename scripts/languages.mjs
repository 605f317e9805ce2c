// Reads the languages in po/, from the checkout's top folder.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { po } from 'gettext-parser';

/**
 * @typedef {object} Message
 * @property {string} english
 * @property {string | undefined} plural The English for any count but one.
 * @property {string[]} forms The translation, or one for each plural form.
 * @property {boolean} isFuzzy
 * @property {string[]} files The sources that have it.
 */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {string[]} serves Codes in lower case, its own first.
 * @property {number} formCount
 * @property {string} pluralRule An expression in C, of `n`.
 * @property {Message[]} messages
 */

/** @type {Language} */
const english = {
  code: 'en',
  name: 'English',
  serves: ['en'],
  formCount: 2,
  pluralRule: 'n != 1',
  messages: [],
};

/**
 * @param {string} file A PO file, or the template.
 * @returns {{headers: Record<string, string>, messages: Message[]}}
 */
export function readPo(file) {
  const { headers, translations } = po.parse(readFileSync(file));
  const messages = Object.values(translations[''])
    .filter(({ msgid }) => msgid !== '')
    .map(({ msgid, msgid_plural, msgstr, comments }) => ({
      english: msgid,
      plural: msgid_plural,
      forms: msgstr,
      isFuzzy: /\bfuzzy\b/.test(comments?.flag ?? ''),
      files: (comments?.reference ?? '').split(/\s+/),
    }));
  return { headers, messages };
}

/**
 * @param {string} file
 * @returns {Language}
 */
export function readLanguage(file) {
  const { headers, messages } = readPo(file);
  // The rule is compiled as C++, so it may hold only what gettext's grammar has.
  const plurals = /^nplurals *= *([1-9]); *plural *=([n\d ()?:|&=!<>%*/+-]+);?$/.exec(headers['Plural-Forms'] ?? '');
  if (!plurals) throw new Error(`${file} needs a header such as "Plural-Forms: nplurals=2; plural=(n != 1);"`);
  const code = basename(file, '.po').replace('_', '-');
  return {
    code,
    name: headers['X-Language-Name'] ?? code,
    serves: `${code} ${headers['X-Also-Serves'] ?? ''}`.toLowerCase().trim().split(/\s+/),
    formCount: Number(plurals[1]),
    pluralRule: plurals[2],
    messages,
  };
}

/** English is the first. */
export const readLanguages = () => [english, ...globSync('po/*.po').sort().map(readLanguage)];

/**
 * By their English. A fuzzy or unfinished one is left out, so that the page shows the English instead.
 * @param {Language} language
 */
export const translationsOf = ({ messages }) =>
  new Map(
    messages
      .filter(({ forms, isFuzzy }) => !isFuzzy && forms.every((form) => form !== ''))
      .map(({ english, forms }) => [english, forms]),
  );

/**
 * As `phrase_key` in src/core/message.cpp. It stands in for the English, which would otherwise be downloaded twice.
 * @param {string} english
 */
function keyOf(english) {
  const hash = Buffer.from(english).reduce((bits, byte) => Math.imul(bits ^ byte, 16_777_619), 2_166_136_261);
  return String.fromCharCode(...[0, 6, 12, 18, 24].map((shift) => 48 + ((hash >>> shift) & 63)));
}

/**
 * A line for each translation: its key, and its forms with tabs between them.
 * @param {Language} language
 */
export function packTranslations(language) {
  const lines = new Map();
  for (const [english, forms] of translationsOf(language)) {
    const key = keyOf(english);
    if (lines.has(key)) throw new Error(`"${english}" has the same hash as another text. Reword it.`);
    lines.set(key, `\n${key}${forms.map((form) => form.replace(/[\n\t]/g, ' ')).join('\t')}`);
  }
  return [...lines.values()].join('');
}
