import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade, scratch, scratchFile } from './tool.mjs';

test('--help and --version print to standard output', () => {
  assert.match(gridcade('--help').stdout, /run/);
  assert.match(gridcade('run --help').stdout, /--level/);
  assert.match(gridcade('--version').stdout, /^gridcade \d+\.\d+\.\d+\n$/);
});

test("every game's option has help that is more than its name", () => {
  const help = [...gridcade('run --help').stdout.matchAll(/--([\w-]+) \w+\s+In \w+: (.*)/g)];
  assert.ok(help.length > 10);
  for (const [, name, text] of help) assert.notEqual(text.trim(), name);
});

test('the state has the documented fields, with cells counted from 1', () => {
  const map = scratchFile('small.lay', '%%%%%%%\n%P..-G%\n%%%%%%%\n');
  const [{ hash, ...state }] = gridcade(['run', 'arcade', '--map', map, '--inputs', '-'], { input: '0 right' }).lines;
  assert.match(hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(state, {
    game: 'arcade',
    tick: 1,
    status: 'playing',
    score: 0,
    level: 1,
    lives: 3,
    dots: 2,
    player: { row: 2, col: 2.075, dir: 'right' },
    ghosts: [{ id: 0, row: 2, col: 5.916667, dir: 'left', mode: 'house', frightened: false }],
  });
});

test('--trace prints every state from tick 0, and --inputs runs through the last command', () => {
  const { lines } = gridcade('run arcade --inputs - --trace', { input: '3 left\n9 right\n' });
  assert.deepEqual(
    lines.map(({ tick }) => tick),
    [...Array(11).keys()],
  );
  assert.deepEqual([lines[3].status, lines[4].status], ['ready', 'playing']);
  assert.deepEqual([lines[9].player.dir, lines[10].player.dir], ['left', 'right']);
});

test('--ticks, --level and --seed decide the game, and the seed is 0 unless given', () => {
  const play = (flags) => gridcade(`run arcade --bot smart --ticks 600 ${flags}`).lines[0];
  assert.equal(play('').tick, 600);
  assert.deepEqual(play(''), play('--seed 0'));
  assert.notDeepEqual(play('').ghosts, play('--seed 4294967295').ghosts);
  assert.equal(play('--level 7').level, 7);
});

test('a bot plays to the end', () => {
  const [{ status, lives }] = gridcade('run arcade --bot random').lines;
  assert.deepEqual([status, lives], ['lost', 0]);
});

test('in a tunnel, col runs from 0.5 to the width + 0.5', () => {
  const map = scratchFile('tunnel.lay', '%%%%%\nP\n%%.%%\n%%%%%\n');
  const { lines } = gridcade(['run', 'arcade', '--map', map, '--inputs', '-', '--ticks', '600', '--trace'], {
    input: '0 left',
  });
  const cols = lines.map(({ player }) => player.col);
  assert.ok(Math.min(...cols) >= 0.5 && Math.min(...cols) < 0.6);
  assert.ok(Math.max(...cols) <= 5.5 && Math.max(...cols) > 5.4);
});

test('a refused file gives status 1, and file:line:column with the line shown', () => {
  const { status, stdout, stderr } = gridcade('run arcade --map - --bot smart', { input: '%%%%%\n%P.P%\n' });
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^-:2:4: The map has several starts.*\n {4}%P\.P%\n {7}\^\n$/);
});

test('a file that cannot be read is named, as plain text', () => {
  for (const file of ['no\x1b[2Jsuch.lay', scratch]) {
    const { status, stderr } = gridcade(['run', 'arcade', '--inputs', file]);
    assert.equal(status, 1);
    assert.match(stderr, /:1:1: The file cannot be read/);
    assert.ok(!stderr.includes('\x1b'));
  }
});

test('wrong usage gives status 2 and names the cause', () => {
  for (const [args, cause] of [
    ['', /subcommand/],
    ['run chess --bot smart', /chess/],
    ['run arcade', /--bot/],
    ['run arcade --bot clever', /clever/],
    ['run arcade --bot smart --inputs -', /--inputs/],
    ['run arcade --bot smart --seed 4294967296', /seed/],
    ['run arcade --bot smart --level 0', /level/],
    ['run arcade --bot smart --ticks -1', /--ticks/],
    ['run arcade --map - --inputs -', /Standard input/],
  ]) {
    const { status, stdout, stderr } = gridcade(args);
    assert.deepEqual([args, status, stdout], [args, 2, '']);
    assert.match(stderr, cause);
  }
});
