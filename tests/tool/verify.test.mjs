import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gridcade, scratch, scratchFile } from './tool.mjs';

function record(flags) {
  const file = path.join(scratch, 'recorded.txt');
  const [last] = gridcade([...`run ${flags} --record`.split(' '), file]).lines;
  return { last, text: readFileSync(file, 'utf8') };
}

test('every stored replay verifies', () => {
  const { status, lines, stderr } = gridcade('verify tests/replays');
  assert.deepEqual([status, stderr, lines.length], [0, '', readdirSync('tests/replays').length]);
});

test('verify gives the last state of what run recorded, or the one at a tick', () => {
  for (const flags of [
    'arcade --seed 5 --level 2 --bot smart',
    'maze --level 11 --mode run --speed easy --bot smart',
  ]) {
    const { last, text } = record(`${flags} --ticks 700`);
    assert.deepEqual(gridcade('verify -', { input: text }).lines, [last]);
    assert.deepEqual(gridcade('verify - --at 123', { input: text }).lines, gridcade(`run ${flags} --ticks 123`).lines);
    assert.equal(gridcade('verify - --at 701', { input: text }).status, 1);
  }
});

test('a replay saved again by Windows or a word processor still verifies', () => {
  const { last, text } = record('arcade --bot smart --ticks 400');
  for (const form of [
    text.replaceAll('\n', ' \r\n').replaceAll('...', '…'),
    Buffer.from(`\ufeff\n${text}`, 'utf16le'),
  ]) {
    assert.deepEqual(gridcade('verify -', { input: form }).lines, [last]);
  }
});

test("--table sums up a class's folder, and the status tells that not all are verified", () => {
  const { text } = record('maze --seed 4 --bot smart');
  mkdirSync(path.join(scratch, 'class'));
  scratchFile('class/a.txt', text);
  scratchFile('class/b.txt', text.replace('won 18', 'won 17'));
  scratchFile('class/c.txt', text.slice(0, -40));
  const { status, stdout, stderr } = gridcade(['verify', '--table', path.join(scratch, 'class')]);
  const [names, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  assert.equal(status, 1);
  assert.deepEqual(names, ['file', 'verdict', 'game', 'seed', 'map', 'score', 'practice', 'status']);
  assert.deepEqual(
    rows.map((row) => row[1]),
    ['verified', 'failed', 'cut-off'],
  );
  assert.deepEqual(rows[0].toSpliced(4, 1).slice(2), ['maze', '4', '18', 'no', 'won']);
  assert.match(stderr, /b\.txt:\d+:1: The replay disagrees with the rules at tick 171/);
});

test('convert writes a maze replay as a position log, and refuses any other', () => {
  const map = scratchFile('line.txt', '1 3\nSKT');
  const replay = gridcade(['run', 'maze', '--map', map, '--bot', 'smart', '--record', '-']).stdout;
  const log = gridcade('convert - --to log', { input: replay }).stdout;
  assert.equal(log, '1 3\nSKT\n~GAME~\nS-1:1\tK-1:2\t\nS-1:2\t\nS-1:3\t\n');
  assert.equal(gridcade('verify -', { input: log }).lines[0].status, 'won');
  assert.equal(gridcade('convert - --to log', { input: record('arcade --bot smart --ticks 9').text }).status, 1);
});

test('an oversized file is refused by its limit', () => {
  const { status, stderr } = gridcade([
    'verify',
    scratchFile('big.txt', `Gridcade replay 1\n${'\n'.repeat(32 * 2 ** 20)}`),
  ]);
  assert.deepEqual([status, /limit of 32 MB/.test(stderr)], [1, true]);
});
