import assert from 'node:assert/strict';
import { globSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade, scratchFile } from './tool.mjs';

const native = { preset: 'native' };
const publicMaps = globSync(`${process.env.GRIDCADE_PUBLIC_MAPS ?? '../shared/maps'}/maze/*.txt`);

function assertSolved(map, flags) {
  const solved = gridcade(`solve ${map} ${flags}`, native);
  assert.equal(solved.status, 0, `${map}: ${solved.stderr}`);
  const [last] = gridcade(`run maze --map ${map} ${flags} --inputs -`, { ...native, input: solved.stdout }).lines;
  assert.equal(last.status, 'won', map);
  assert.match(solved.stderr, new RegExp(`This wins in ${last.steps} step`));
}

test('what solve prints wins each built-in map in each mode', () => {
  for (const map of globSync('assets/maze/*.txt')) {
    for (const flags of ['', '--mode run --speed easy', '--mode turns']) assertSolved(map, `--seed 11 ${flags}`);
  }
});

test('solve wins every public map that the smart bot wins', { skip: publicMaps.length === 0 }, () => {
  const isWon = (map) => gridcade(`run maze --map ${map} --seed 11 --bot smart`, native).stdout.includes('"won"');
  const won = publicMaps.filter(isWon);
  assert.ok(won.length > 0);
  for (const map of won) assertSolved(map, '--seed 11');
});

test('the JSON says what is proved', () => {
  const [proved] = gridcade('solve assets/maze/08-figure-of-eight.txt --seed 11 --json', native).lines;
  assert.deepEqual([proved.result, proved.optimal, proved.steps], ['solved', true, 44]);
  assert.match(proved.commands[0], /^0 (up|down|left|right|wait)$/);
  assert.equal(gridcade('solve assets/maze/12-night-shift.txt --seed 11 --json', native).lines[0].optimal, false);
  const { status, lines, stderr } = gridcade('solve - --json', { input: '1 5\nS.G.T\n' });
  assert.deepEqual([status, lines], [1, [{ result: 'impossible', optimal: false, commands: [] }]]);
  assert.match(stderr, /proved that no win is possible/);
  assert.equal(gridcade('solve assets/maze/01-first-steps.txt --mode fly').status, 2);
});

test('a map at the limits is answered within the budget of memory', () => {
  const rows = Array.from({ length: 512 }, () => Array(512).fill('.'));
  for (let index = 0; index < 1024; index++)
    rows[2 + ((index >> 1) % 500)][(index * 37) % 512] = index < 256 ? 'G' : 'K';
  [rows[0][0], rows[511][511]] = ['S', 'T'];
  const map = scratchFile('huge.txt', `512 512\n${rows.map((row) => row.join('')).join('\n')}\n`);
  const { lines } = gridcade(`solve ${map} --json`, { ...native, caps: ['-v 524288', '-t 60'] });
  assert.equal(lines[0].result, 'unknown');
});

test('check warns of a map that cannot be won, and still accepts it with its par', () => {
  const { status, lines } = gridcade('check --json -', { input: '1 5\nS.G.T\n' });
  assert.deepEqual([status, lines[0].ok, lines[0].par], [0, true, 4]);
  assert.deepEqual([lines[0].warnings[0].line, lines[0].warnings[0].column], [2, 3]);
  assert.match(lines[0].warnings[0].message, /cannot be won/);
  assert.equal(gridcade('check assets/maze', native).stderr, '');
});
