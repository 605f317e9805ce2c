import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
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
    ['maze', 'yes "# hello"', /more than 100.000 bytes for one decision/],
    ['maze', 'sh tests/inputs/agent-never-starts.sh', /not started the game after 600 decisions/, 600],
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

test('a stray line is an error however late it comes', () => {
  const program = 'python3 tests/inputs/agent-late-extra-line.py';
  const stray = run('maze --map tests/inputs/corner-maze.txt', program);
  assert.deepEqual([stray.status, stray.lines[0].tick], [1, 10]);
  assert.match(stray.stderr, /more than one line/);
  assert.equal(run('maze --map tests/inputs/corner-maze.txt', `${program} clean`).lines[0].status, 'won');
});

test('neither loading nor a stopped tool counts against a move', () => {
  const slow = 'sleep 1; while read s; do echo down; done';
  assert.equal(run('maze --ticks 20 --move-timeout 0.9 --start-timeout 60', slow).status, 0);
  assert.match(run('maze --ticks 20 --move-timeout 0.2', slow).stderr, /within 200 ms.*--start-timeout/);
  assert.equal(run('maze --ticks 20', 'sh tests/inputs/agent-slow-start.sh').status, 0);
  assert.equal(spawnSync('sh', ['tests/inputs/agent-suspended.sh', 'build/native/gridcade']).status, 0);
});

test('--record replaces nothing but a replay, and leaves that whole if it cannot write', () => {
  const source = scratchFile('mine.py', 'print("right")\n');
  const refused = run(`maze --record ${source}`, 'true');
  assert.deepEqual([refused.status, readFileSync(source, 'utf8')], [1, 'print("right")\n']);
  assert.match(refused.stderr, /not a replay/);

  const file = scratchFile('empty.txt', '');
  for (const ticks of [5, 6])
    assert.equal(gridcade(`run arcade --bot smart --ticks ${ticks} --record ${file}`).status, 0);
  const full = spawnSync(
    'sh',
    ['-c', `trap '' XFSZ; ulimit -f 1; build/native/gridcade run arcade --bot smart --record ${file}`],
    { encoding: 'utf8' },
  );
  assert.match(full.stderr, /cannot be written/);
  assert.equal(gridcade(`verify ${file}`).lines[0].tick, 6);
});

test('with --games, a game that fails is counted and the others are played', () => {
  const { status, lines, stderr } = run(
    'maze --games 3 --ticks 20',
    `mkdir ${scratch}/once 2>/dev/null && exit 4; while read s; do echo right; done`,
  );
  assert.deepEqual([status, lines.map(({ tick }) => tick)], [1, [0, 20, 20]]);
  assert.match(stderr, /seed 0, tick 0: .*status 4.*\n3 games: 2 unfinished, 1 failed/);
});

test('a program is told who it is, what it may do and how long the fright lasts', () => {
  const board = scratchFile('pellet.lay', '%%%%%%\n%Po..%\n%%%%%%\n');
  const [first, second] = questionsOf(run(`arcade --map ${board} --ticks 20`, agent('"right"')));
  assert.deepEqual([first.you, first.legal, first.fright], [1, ['right'], 0]);
  assert.deepEqual([second.legal, second.fright > 470], [['left', 'right'], true]);
  for (const game of ['arcade --ticks 3000', 'mosaic --supply 6']) {
    const played = gridcade([
      ...`run ${game} --players 2 --bot smart --record ${scratch}/two.txt --exec2`.split(' '),
      agent('s["legal"][0]'),
    ]);
    assert.deepEqual([played.status, [...new Set(questionsOf(played).map(({ you }) => you))]], [0, [2]]);
    assert.equal(gridcade(`verify ${scratch}/two.txt`).status, 0);
  }
  assert.equal(gridcade('run maze --bot smart --exec2 true').status, 2);
});

test('gridcade.play turns prints into notes, and a replay with notes is verified', () => {
  const program = scratchFile(
    'noisy.py',
    'import gridcade\nprint("loading")\ndef choose(state):\n  print("a\\nb", end="")\n  return "right"\ngridcade.play(choose)\n',
  );
  const { stdout, stderr } = run('maze --ticks 5 --record -', `PYTHONPATH=examples python3 -u ${program}`);
  assert.match(stdout, /^note 0 1 a\nnote 0 1 b\nend 5 /m);
  assert.equal(stderr, 'loading\n');
  assert.equal(gridcade('verify -', { input: stdout }).status, 0);
});

test('league prints its table, the best first, and records every game', () => {
  const agents = ['broken=exit 3', 'idle=while read s; do echo wait; done', 'walker=python3 examples/agent.py'].flatMap(
    (each) => ['--agent', each],
  );
  const { status, stdout, stderr } = gridcade([
    ...`league maze --games 2 --ticks 900 --record ${scratch}/league`.split(' '),
    ...agents,
  ]);
  const [header, ...rows] = stdout
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  assert.deepEqual(header, ['name', 'games', 'median', 'least', 'most', 'wins', 'failures']);
  assert.deepEqual(
    rows.map(([name, games, , , , wins, failures]) => [name, games, wins, failures].join()),
    ['walker,2,2,0', 'idle,2,0,0', 'broken,2,0,2'],
  );
  assert.deepEqual([status, gridcade(`verify ${scratch}/league`).lines.length], [1, 6]);
  assert.match(stderr, /broken, seed 1, tick 0: /);

  const random = (name) => ['--agent', `${name}=python3 examples/plain_agent.py`];
  const duels = gridcade([
    ...`league mosaic --players 2 --supply 5 --record ${scratch}/duels`.split(' '),
    ...random('a'),
    ...random('b'),
  ]);
  assert.equal(duels.status, 0);
  assert.deepEqual(readdirSync(`${scratch}/duels`), ['mosaic-0-a-vs-b.txt', 'mosaic-0-b-vs-a.txt']);
  for (const flags of [
    'maze',
    'maze --agent a',
    'maze --agent =x',
    'maze --agent a=x --agent A=y',
    'maze --agent ../a=x',
    'mosaic --players 2 --agent a=x',
  ])
    assert.equal(gridcade(`league ${flags}`).status, 2, flags);
});

test("gridcade.py names a beginner's wrong argument", () => {
  for (const [answer, error] of [
    ['g.shortest_path(s, (1, 2))', /goals must be a list of cells/],
    ['g.shortest_path(s, [], g.neighbours(s, (1, 1)))', /avoid must be a list of cells/],
    ['g.neighbours(s, "up")', /'up' is not a cell/],
    ['g.position(s)', /must return a command, such as 'up', and not \(1, 1\)/],
  ])
    assert.match(
      run('maze', `PYTHONPATH=examples python3 -c 'import gridcade as g; g.play(lambda s: ${answer})'`).stderr,
      error,
    );
});
