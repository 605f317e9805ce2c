// The table of tests/inputs/, for the tool's tests and the page's.
import { readFileSync } from 'node:fs';

export const inputPath = (name) => `tests/inputs/${name}`;

export const expectations = readFileSync(inputPath('expected.tsv'), 'utf8')
  .split('\n')
  .slice(1, -1)
  .map((line) => line.split('\t'))
  .map(([file, givenAs, result, detail]) => ({ file, givenAs, result, detail }));
