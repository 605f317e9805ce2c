// Inputs at each limit and just past it. The tool runs under caps, which a runaway would hit; ASan cannot run under one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade, scratchFile } from './tool.mjs';

const MB = 2 ** 20;
const DAY = 24 * 60 * 60 * 60;

/** macOS has no cap on address space. */
const caps = ['-t 20', ...(process.platform === 'linux' ? [`-v ${512 * 1024}`] : [])];
const capped = (args, input) => gridcade(args, { input, preset: 'native', caps });

function accepted(args, input) {
  const result = capped(args, input);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function assertRefused(args, input, cause) {
  const { status, stderr } = capped(args, input);
  assert.equal(status, 1, stderr);
  assert.match(stderr, cause);
  assert.ok(stderr.length < 10_000);
}

const check = (input) => accepted('check --json -', input).lines[0];

/** An open field with these symbols spread evenly over it. */
function field(rows, cols, symbols) {
  const cells = Array(rows * cols).fill('.');
  [...symbols].forEach((symbol, index) => (cells[Math.floor((index * cells.length) / symbols.length)] = symbol));
  return cells.join('').replaceAll(new RegExp(`.{${cols}}`, 'g'), '$&\n');
}

const largest = {
  maze: (ghosts, keys) => `512 512\n${field(512, 512, `S${'K'.repeat(keys)}${'G'.repeat(ghosts)}T`)}`,
  arcade: (ghosts) => field(512, 512, `P%o${'G'.repeat(ghosts)}`),
};

test('the largest maps, with the most ghosts and keys, are checked, played and verified', () => {
  for (const [game, make] of Object.entries(largest)) {
    const map = make(256, 1024);
    const { rows, cols, ghosts, keys } = check(map);
    assert.deepEqual([rows, cols, ghosts, keys], [512, 512, 256, game === 'maze' ? 1024 : undefined]);
    const replay = accepted(`run ${game} --map - --bot random --deaths off --ticks 300 --record -`, map).stdout;
    assert.equal(accepted('verify -', replay).lines[0].tick, 300);
  }
});

test('one row, column, ghost or key more is refused by its limit', () => {
  for (const symbols of ['ST', 'P%']) {
    assertRefused('check -', field(513, 512, symbols), /:513:1: .*more rows than the limit of 512/);
    assertRefused('check -', field(512, 513, symbols), /:1:513: .*more cells than the limit of 512/);
  }
  assertRefused('check -', '99999999999999999999 3\nS.T', /limit of 512 rows by 512 columns/);
  for (const make of Object.values(largest)) assertRefused('check -', make(257, 0), /257 ghosts, and the limit is 256/);
  assertRefused('check -', largest.maze(0, 1025), /1025 keys, and the limit is 1024/);
});

test('par is exact with 16 keys on the largest map, and not with 17', () => {
  assert.deepEqual([check(largest.maze(0, 16)).exact, check(largest.maze(0, 17)).exact], [true, false]);
});

test('a map or a tile list may have 2 MB, and not a byte more', () => {
  const tiles = Math.floor((2 * MB) / 12);
  for (const [text, name, count] of [
    ['1 3\nSKT', 'keys', 1],
    ['%P..%', 'dots', 2],
    ['6 - 2 9 + _\n'.repeat(tiles), 'tiles', tiles],
  ]) {
    assert.equal(check(text.padEnd(2 * MB, '\n'))[name], count);
    assertRefused('check -', text.padEnd(2 * MB + 1, '\n'), /limit of 2 MB/);
  }
});

test('a replay, a log or a file of commands may have 32 MB, and not a byte more', () => {
  const replay = accepted('run maze --bot smart --ticks 1 --record -').stdout;
  for (const [args, text] of [
    ['verify -', replay],
    ['verify -', '1 2\nST\n~GAME~\nS-1:1\nS-1:2\n'],
    ['run maze --inputs -', '0 wait\n'],
  ]) {
    assert.equal(accepted(args, text.padEnd(32 * MB)).lines[0].tick, 1);
    assertRefused(args, text.padEnd(32 * MB + 1), /limit of 32 MB/);
  }
});

test('a file with no end is refused by its limit', () => {
  assertRefused('check /dev/zero', '', /limit of 2 MB/);
  assertRefused('verify /dev/zero', '', /limit of 32 MB/);
});

test('a file that is all one line is refused in a few words', () => {
  // Each of these bytes is an ellipsis in Windows-1250, and so becomes three bytes and then three cells.
  assertRefused('check -', Buffer.from('ST'.padEnd(0.66 * MB, '\x85'), 'latin1'), /limit of 512/);
  assertRefused('check -', Buffer.from('ST'.padEnd(2 * MB, '\x85'), 'latin1'), /limit of 2 MB/);
  assertRefused('verify -', '1 2\nST\n~GAME~\nS-'.padEnd(32 * MB, '1'), /is not a place/);
});

test('a game may last 24 hours, and not a tick more', () => {
  const run = ['run', 'maze', '--map', scratchFile('idle.txt', '1 3\nS.T'), '--inputs', '-'];
  const replay = accepted([...run, '--record', '-'], `${DAY - 1} wait`).stdout;
  assert.equal(accepted('verify -', replay).lines[0].tick, DAY);
  assertRefused(run, `${DAY} wait`, /limit of 24 hours/);
  assertRefused('verify -', replay.replace(`end ${DAY}`, `end ${DAY + 1}`), /limit of 24 hours/);
});

test('a log may last 24 hours, and not a line more', () => {
  const log = `1 2\nST\n~GAME~\n${'S-1:1\n'.repeat(DAY + 1)}`;
  assert.equal(accepted('verify -', log).lines[0].tick, DAY);
  assertRefused('verify -', `${log}S-1:1\n`, /limit of 24 hours/);
});
