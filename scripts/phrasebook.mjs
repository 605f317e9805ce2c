// Reads a file of translations, such as assets/text/cs.txt.
import { readFileSync } from 'node:fs';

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
export function keyOf(english) {
  const hash = Buffer.from(english).reduce((bits, byte) => Math.imul(bits ^ byte, 16_777_619), 2_166_136_261);
  return String.fromCharCode(...[0, 6, 12, 18, 24].map((shift) => 48 + ((hash >>> shift) & 63)));
}
