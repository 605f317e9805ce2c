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

/**
 * As the program looks them up.
 * @param {[english: string, translation: string][]} phrases
 */
export function packPhrases(phrases) {
  if (new Set(phrases.map(([english]) => keyOf(english))).size < phrases.length)
    throw new Error('Two phrases share a hash. Reword one.');
  return phrases.map(([english, translation]) => `\n${keyOf(english)}${translation}`).join('');
}
