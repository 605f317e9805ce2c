// What the releases wrote; see tests/release/README.md.
import { readFileSync, readdirSync } from 'node:fs';

export const releasesFolder = 'tests/release';
/** The name of each release's folder. */
export const releases = readdirSync(releasesFolder).filter((name) => /^\d+$/.test(name));

/** @param {string} path Such as `2/export.txt`. */
export const readReleased = (path) => readFileSync(`${releasesFolder}/${path}`, 'utf8');

/** @param {string} path */
export const releasedJson = (path) => JSON.parse(readReleased(path));

/**
 * The keys and values in a file of `entry KEY` lines.
 * @param {string} path
 * @returns {[string, string][]}
 */
export function releasedRows(path) {
  const entries = readReleased(path).matchAll(/^entry (.*)\n((?:\|.*\n)*)/gm);
  return [...entries].map(([, key, lines]) => [key, lines.replace(/^\|/gm, '')]);
}

/** `value` without the fields that `old` did not have, at any depth. */
export function narrowed(value, old) {
  if (!(value instanceof Object && old instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((each, index) => narrowed(each, old[index]));
  return Object.fromEntries(Object.keys(old).map((name) => [name, narrowed(value[name], old[name])]));
}
