// What the first release wrote; see tests/release/README.md.
import { readFileSync } from 'node:fs';

export const releaseFolder = 'tests/release/1';
export const readReleased = (name) => readFileSync(`${releaseFolder}/${name}`, 'utf8');

/** `value` without the fields that `old` did not have, at any depth. */
export function narrowed(value, old) {
  if (!(value instanceof Object && old instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((each, index) => narrowed(each, old[index]));
  return Object.fromEntries(Object.keys(old).map((name) => [name, narrowed(value[name], old[name])]));
}
