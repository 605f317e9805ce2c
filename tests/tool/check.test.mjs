import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gridcade, scratch, scratchFile } from './tool.mjs';

test('check --json tells each map by its content, and what is in it', () => {
  const maze = scratchFile('maze.lay', '3 5\nS.X.T\n..X.G\nK....\n');
  const { status, lines } = gridcade(['check', '--json', maze, '-'], { input: '%%%%%%\n%P.oG%\n%%%%%%' });
  const none = { warnings: [], errors: [] };
  assert.equal(status, 0);
  assert.deepEqual(lines, [
    { file: maze, ok: true, game: 'maze', rows: 3, cols: 5, ghosts: 1, keys: 1, par: 8, exact: true, ...none },
    { file: '-', ok: true, game: 'arcade', rows: 3, cols: 6, ghosts: 1, dots: 1, pellets: 1, ...none },
  ]);
});

test("check goes through a class's whole folder, past the faulty maps", () => {
  mkdirSync(path.join(scratch, 'class/b'), { recursive: true });
  scratchFile('class/a.txt', '1 3\nS..');
  scratchFile('class/b/map.txt', 'S.T');
  scratchFile('class/.hidden', '\0');
  const { status, lines, stderr } = gridcade(['check', '--json', path.join(scratch, 'class')]);
  assert.equal(status, 1);
  assert.deepEqual(
    lines.map(({ ok, errors, warnings }) => [ok, errors.length, warnings.length]),
    [
      [false, 1, 0],
      [true, 0, 1],
    ],
  );
  assert.match(stderr, /a\.txt:2:1: The map has no target/);
  assert.match(
    gridcade(['check', path.join(scratch, 'class')]).stdout,
    /a\.txt: refused\n.*map\.txt: ok, maze, rows 1/,
  );
});

test('run maze prints every object with an id that it keeps', () => {
  const map = scratchFile('ids.txt', '1 8\nSKK.TX.G');
  const { lines } = gridcade(['run', 'maze', '--map', map, '--inputs', '-', '--trace', '--mode', 'turns'], {
    input: '0 goto 1 5\n99 wait',
  });
  const { hash, ...second } = lines[1];
  assert.equal(typeof hash, 'string');
  assert.deepEqual(second, {
    game: 'maze',
    tick: 1,
    status: 'playing',
    steps: 1,
    ghosts: [{ id: 0, row: 1, col: 8, kind: 'wanderer' }],
    player: { id: 1, row: 1, col: 2 },
    keys: [{ id: 3, row: 1, col: 3 }],
    targets: [{ id: 4, row: 1, col: 5 }],
  });
  assert.deepEqual([lines.at(-1).status, lines.at(-1).tick], ['won', 31]);
});

test("run refuses another game's map and options", () => {
  const wrongMap = gridcade('run maze --map - --bot smart', { input: '%P.%' });
  assert.deepEqual([wrongMap.status, /file is for PacMan/.test(wrongMap.stderr)], [1, true]);
  for (const args of ['arcade --mode run', 'maze --speed fast', 'maze --level 37']) {
    assert.equal(gridcade(`run ${args} --bot smart`).status, 2, args);
  }
});

// Other people's maps, which may not be shipped with the project.
const publicMaps = process.env.GRIDCADE_PUBLIC_MAPS ?? '../shared/maps';
const causes = {
  'size-mismatch': /header gives a size/,
  'no-start': /no start/,
  'no-target': /no target/,
  unreachable: /cannot be reached/,
};

for (const game of ['maze', 'arcade']) {
  test(
    `public ${game} maps give their expected results, and survive a bot's game`,
    { skip: !existsSync(publicMaps) },
    () => {
      const [names, ...rows] = readFileSync(`${publicMaps}/${game}/expected.tsv`, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split('\t'));
      const endings = [];
      for (const expected of rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])))) {
        const file = `${publicMaps}/${game}/${expected.file}`;
        const { lines, stderr } = gridcade(['check', '--json', file]);
        assert.deepEqual([file, lines[0].ok, lines[0].game], [file, expected.verdict === 'plays', game]);
        if (!lines[0].ok) {
          for (const cause of expected.cause.split(',')) assert.match(stderr, causes[cause]);
          continue;
        }
        for (const name of names.filter((each) => each in lines[0] && each !== 'file'))
          assert.equal(String(lines[0][name]), expected[name], `${file}: ${name}`);
        // The table is about reading a map, and not about winning it.
        const warnings = lines[0].warnings.filter(({ message }) => !message.includes('cannot be won'));
        if (expected.warns) assert.equal(warnings.length > 0, expected.warns === 'yes', file);
        const played = gridcade(['run', game, '--map', file, '--bot', 'smart', '--ticks', '10000']);
        assert.equal(played.status, 0, file);
        endings.push(played.lines[0].status);
      }
      assert.ok(endings.length > 10);
      if (game === 'maze') assert.ok(endings.filter((status) => status === 'won').length >= 0.6 * endings.length);
    },
  );
}
