// Reads a file of translations, such as assets/text/cs.txt, and packs it for the program.
import { globSync, readFileSync } from 'node:fs';

/**
 * Each English phrase is followed by its translation, indented by two spaces. `#` starts a comment.
 * @param {string} file
 * @returns {Map<string, string>}
 */
export function readPhrasebook(file) {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'));
  const phrases = new Map();
  for (let at = 0; at < lines.length; at += 2) {
    if (!lines[at + 1]?.startsWith('  ')) throw new Error(`${file}: no translation follows "${lines[at]}"`);
    if (phrases.has(lines[at])) throw new Error(`${file}: "${lines[at]}" is there twice`);
    phrases.set(lines[at], lines[at + 1].slice(2));
  }
  return phrases;
}

/**
 * As `phrase_key` in src/core/message.cpp.
 * @param {string} english
 */
function keyOf(english) {
  const hash = Buffer.from(english).reduce((bits, byte) => Math.imul(bits ^ byte, 16_777_619), 2_166_136_261);
  return String.fromCharCode(...[0, 6, 12, 18, 24].map((shift) => 48 + ((hash >>> shift) & 63)));
}

/** Each string literal of the page's C++, with the code before it. Neighbours are joined, as by the compiler. */
export const literalsOfPage = () =>
  globSync('src/**/*.{cpp,hpp}')
    .filter((file) => !/^src\/(cli|decoding|platform)\//.test(file))
    .sort()
    .flatMap((file) => {
      const code = readFileSync(file, 'utf8').replace(/^#.*/gm, '');
      const tokens = code.matchAll(/\/\/.*|(?<!\w)U?'(?:[^'\\]|\\.)'|(?:"(?:[^"\\]|\\.)*"\s*)+/gu);
      return [...tokens]
        .filter(([token]) => token.startsWith('"'))
        .map(({ 0: token, index }) => ({
          file,
          text: token.trim().replace(/"\s+"/g, '').slice(1, -1),
          before: code.slice(Math.max(index - 40, 0), index),
        }));
    });

/** No phrase of these is shown before the dialogs' code has loaded. */
const onDemandSources = [
  'src/classroom/',
  'src/app/classroom/',
  ...['item_list', 'keys', 'map_list', 'medals', 'menus', 'mode_picker', 'opener', 'today'].map(
    (name) => `src/app/dialogs/${name}.`,
  ),
  'src/app/editor_screen.',
  'src/app/importing.',
  'src/app/chase_presenter.',
  'src/app/maze/medal_judge.',
  'src/app/maze/solver_help.',
  ...['maze/chapters.', 'maze/kind.hpp', 'mosaic/options.'].map((name) => `src/catalog/${name}`),
  ...['heading', 'verifier'].map((name) => `src/replay/${name}.`),
  'src/editor/',
  'src/formats/finding/',
  'src/input/controls.',
  'src/view/cast.',
  ...['arcade', 'maze', 'mosaic'].flatMap((game) => [`src/app/${game}/offers.`, `src/formats/${game}/`]),
  ...['commands', 'map_rows'].map((name) => `src/formats/${name}.`),
  ...['rush', 'versus'].flatMap((name) => [`src/app/arcade/${name}_`, `src/view/arcade/${name}_`]),
  ...['duel_words', 'game_review', 'new_puzzle', 'puzzle_list', 'rules_dialog'].map(
    (name) => `src/app/mosaic/${name}.`,
  ),
];

/**
 * Sets apart the phrases that only those files have, which a first visit need not download.
 * @param {string} file
 */
export function splitPhrasebook(file) {
  const phrases = [...readPhrasebook(file)];
  if (new Set(phrases.map(([english]) => keyOf(english))).size < phrases.length)
    throw new Error('Two phrases share a hash. Reword one.');
  const uses = Map.groupBy(literalsOfPage(), ({ text }) => text);
  /** @param {[string, string]} phrase */
  const isOnDemand = ([english]) =>
    uses.get(english)?.every((use) => onDemandSources.some((start) => use.file.startsWith(start)));
  return { atOnce: phrases.filter((phrase) => !isOnDemand(phrase)), onDemand: phrases.filter(isOnDemand) };
}

/**
 * As the program looks them up.
 * @param {[english: string, translation: string][]} phrases
 */
export const packPhrases = (phrases) =>
  phrases.map(([english, translation]) => `\n${keyOf(english)}${translation}`).join('');
