import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade, scratch, scratchFile } from './tool.mjs';

const run = (flags, program) => gridcade(['run', ...flags.split(' '), '--exec', program]);
/** A program that evaluates a Python expression of the state `s`, and shows each state on standard error. */
const agent = (answer) =>
  `python3 ${scratchFile('agent.py', `import sys, json\nfor line in sys.stdin:\n  s = json.loads(line)\n  sys.stderr.write(line)\n  print(${answer}, flush=True)\n`)}`;
const questionsOf = ({ stderr }) =>
  stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the commands of the guide work as they are written', () => {
  const commands = readFileSync('docs/agents.md', 'utf8').match(/build\/native\/gridcade run .*/g);
  const [first, ...others] = commands.map((command) => execSync(command, { encoding: 'utf8', stdio: 'pipe' }));
  assert.equal(JSON.parse(first).status, 'won');
  assert.deepEqual(
    others.map((output) => output.trim().split('\n').length),
    [10, 2],
  );
  assert.equal(gridcade('verify build/game.txt').stdout, first);
  assert.ok(gridcade('verify build/games').lines.every(({ score }) => score > 500));
});

test('in Key Maze a program is asked whenever it may step, and sees the grid as it stands', () => {
  const played = run(`maze --map ${scratchFile('line.txt', '2 4\nSK.T\nXXXX\n')}`, agent('"RIGHT\\r"'));
  assert.deepEqual(
    questionsOf(played).map(({ tick, grid }) => [tick, ...grid]),
    [
      [0, '.K.T', 'XXXX'],
      [10, '...T', 'XXXX'],
      [20, '...T', 'XXXX'],
    ],
  );
  assert.deepEqual([played.status, played.lines[0].status, played.lines[0].grid], [0, 'won', undefined]);
});

test('in PacMan it is asked once at each centre, in time to turn there', () => {
  const board = scratchFile('corner.lay', '%%%%%%\n%P...%\n%%%.%%\n%%%.%%\n%%%%%%\n');
  const played = run(
    `arcade --map ${board} --ticks 56`,
    agent('"down" if round(s["player"]["col"]) == 4 else "right"'),
  );
  const asked = questionsOf(played).slice(0, 5);
  assert.deepEqual(
    asked.map(({ player }) => `${Math.round(player.row)}:${Math.round(player.col)}`),
    ['2:2', '2:3', '2:4', '3:4', '4:4'],
  );
  assert.deepEqual([asked[0].grid[1], asked[2].grid[1]], ['% ...%', '%   .%']);
});

test('it plays Mathmosaic, and the first side of a game for two', () => {
  const freeCell =
    'next(f"place 0 {q} {r} 0" for q in range(-2, 3) for r in range(-2, 3) if not any((t["q"], t["r"]) == (q, r) for t in s["board"]))';
  assert.equal(run('mosaic --supply 5', agent(freeCell)).lines[0].status, 'finished');
  const duel = run('mosaic --supply 6 --players 2 --bot2 random', agent(freeCell));
  assert.ok(duel.status === 0 && questionsOf(duel).every(({ turn }) => turn === 1));
  const versus = run('arcade --players 2 --ticks 4000 --bot2 smart', agent('["left", "up", "right"][s["tick"] % 3]'));
  assert.deepEqual([...new Set(questionsOf(versus).map(({ round }) => round))], [1, 2]);
});

test('a program that fails is stopped with the cause, and its game so far is recorded', () => {
  for (const [flags, program, cause, ticks = 0] of [
    ['maze', 'read s; echo right; read s; echo fly', /tick 10: The program answered 'fly'. 'fly' is not a command/, 10],
    ['maze', 'read s; echo goto 1', /Write it as: goto ROW COL/],
    ['maze', "read s; printf '\\033[2J\\377\\n'", /^[^\p{Cc}]*\n$/u],
    ['mosaic', 'while read s; do echo place 0 0 0 0; done', /has a tile already/, 1],
    ['arcade --players 2', 'read s; echo 2:left', /'2:left' is not a command/],
    ['maze', 'yes right', /more than one line/],
    ['maze', 'cat /dev/zero', /more than 1000 bytes/],
    ['maze', 'read s; echo right; exit 3', /exited with status 3/, 10],
    ['maze', 'no-such-program', /not found[^]*status 127/],
    ['maze', 'kill -9 $$', /signal 9/],
    ['maze --move-timeout 0.2', 'sleep 60', /did not answer within 200 ms/],
  ]) {
    const { status, stderr, lines } = run(`${flags} --record ${scratch}/so-far.txt`, program);
    assert.equal(status, 1, program);
    assert.match(stderr, cause);
    assert.equal(lines[0].tick, ticks);
    assert.deepEqual(gridcade(`verify ${scratch}/so-far.txt`).lines, lines);
  }
});

test('nothing that a program has started is left, however the run ends', async () => {
  // The sleeper holds the tool's standard error, which closes only when the last holder has gone.
  for (const [program, signal, exit] of [
    ['while read s; do echo right; done', null, 0],
    ['read s; echo fly; wait', null, 1],
    ['read s; echo asked >&2; wait', 'SIGINT', 1],
  ]) {
    const flags = ['run', 'maze', '--ticks', '30', '--move-timeout', '600', '--exec', `sleep 600 & ${program}`];
    const tool = spawn('build/sanitize/gridcade', flags, { stdio: ['ignore', 'ignore', 'pipe'] });
    tool.stderr.once('data', () => signal && tool.kill(signal));
    assert.deepEqual(await once(tool, 'close', { signal: AbortSignal.timeout(120_000) }), [exit, null]);
  }
});

test('--games plays one seed after another, with a line and a replay for each, and a summary', () => {
  const { lines, stderr } = gridcade(`run maze --level 8 --bot smart --seed 10 --games 3 --record ${scratch}/a/b`);
  assert.deepEqual(
    lines.map(({ seed }) => seed),
    [10, 11, 12],
  );
  assert.deepEqual(lines[1], { ...gridcade('run maze --level 8 --bot smart --seed 11').lines[0], seed: 11 });
  assert.deepEqual(readdirSync(`${scratch}/a/b`), ['maze-10.txt', 'maze-11.txt', 'maze-12.txt']);
  const steps = lines.map((line) => line.steps).sort((a, b) => a - b);
  assert.match(stderr, new RegExp(`^3 games: .*lost. Steps: median ${steps[1]}, from ${steps[0]} to ${steps[2]}.\n$`));
  for (const flags of [
    '--games 0',
    '--games 2 --seed 4294967295',
    '--games 2 --record -',
    '--move-timeout 1',
    '--exec true',
  ])
    assert.equal(gridcade(`run maze --bot smart ${flags}`).status, 2, flags);
});
