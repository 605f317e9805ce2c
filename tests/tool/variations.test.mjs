// Classic, endless, daily and practice games, and generated maps.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade } from './tool.mjs';

const record = (flags) => gridcade(`run ${flags} --record -`).stdout;
const mapOf = (replay) => replay.match(/^(\|.*\n)+/m)?.[0].replaceAll(/^\|/gm, '');

function tableRow(replay) {
  const [names, row] = gridcade('verify --table -', { input: replay })
    .stdout.split('\n')
    .map((line) => line.split('\t'));
  return Object.fromEntries(names.map((name, index) => [name, row[index]]));
}

test('under --rules classic the ghosts scatter and then chase, whatever the seed', () => {
  const play = (flags) =>
    gridcade(`run arcade --inputs - --ticks 430 --trace --deaths off ${flags}`, { input: '0 up' }).lines;
  const classic = play('--rules classic --seed 1');
  assert.deepEqual([classic[410].ghosts[0].mode, classic[430].ghosts[0].mode], ['roaming', 'chasing']);
  assert.deepEqual(play('--rules classic --seed 2')[430].ghosts, classic[430].ghosts);
  assert.notDeepEqual(play('--seed 1')[430].ghosts, classic[430].ghosts);
});

test('--endless plays on boards that the seed makes, so its replay holds none', () => {
  for (const game of ['arcade', 'maze']) {
    const replay = record(`${game} --endless --seed 1 --bot smart --ticks 100`);
    assert.deepEqual([mapOf(replay), tableRow(replay).verdict], [undefined, 'verified']);
  }
  const keys = (flags) => gridcade(`run maze --endless --bot smart --ticks 0 ${flags}`).lines[0].keys;
  assert.notDeepEqual(keys('--seed 1'), keys('--seed 2'));
  assert.notDeepEqual(keys('--seed 1'), keys('--seed 1 --depth 2'));
});

test("--daily plays the date's own map with the date as its seed, in every release", () => {
  const stored = readFileSync('tests/replays/maze-daily.txt', 'utf8');
  assert.equal(mapOf(record('maze --daily 2026-12-25 --bot random --ticks 0')), mapOf(stored));
  for (const game of ['arcade', 'maze', 'mosaic']) {
    const replay = record(`${game} --daily 2028-02-29 --bot random --ticks 5`);
    assert.match(replay, /^seed 20280229$/m);
    assert.equal(mapOf(replay) ?? '', gridcade(`generate ${game} --seed 20280229`).stdout);
  }
});

test('with --deaths off a game that would be lost is not, and the table calls it practice', () => {
  for (const game of ['arcade', 'maze --level 7']) {
    const [mortal, immortal] = ['on', 'off'].map((deaths) =>
      tableRow(record(`${game} --bot random --ticks 6000 --deaths ${deaths}`)),
    );
    assert.deepEqual([mortal.status, mortal.practice], ['lost', 'no']);
    assert.deepEqual([immortal.verdict, immortal.practice], ['verified', 'practice']);
    assert.notEqual(immortal.status, 'lost');
  }
});

test('generate prints a map of the size asked for, which passes check with no warning', () => {
  for (const game of ['arcade', 'maze']) {
    const generate = (flags) => gridcade(`generate ${game} ${flags}`, { preset: 'native' });
    const least = generate('--size 1x1').stderr.match(/from (\d+x\d+)/)[1];
    for (const size of [least, '22x31', '31x22', '512x512']) {
      const input = generate(`--seed 9 --size ${size}`).stdout;
      const [map] = gridcade('check --json -', { input, preset: 'native' }).lines;
      assert.deepEqual([map.ok, map.game, `${map.rows}x${map.cols}`, map.warnings], [true, game, size, []]);
    }
    assert.equal(generate('--seed 1').stdout, generate('--seed 1').stdout);
    assert.notEqual(generate('--seed 1').stdout, generate('--seed 2').stdout);
  }
});

test('what a game does not have, or what does not go together, is wrong usage', () => {
  for (const [args, cause] of [
    ['run mosaic --bot smart --endless', /no option --endless/],
    ['run maze --bot smart --rules classic', /no option --rules/],
    ['run maze --bot smart --daily 2026-02-29', /not a date/],
    ['run maze --bot smart --daily 2026-12-25 --seed 1', /excludes/],
    ['generate mosaic', /has no maps/],
    ['generate maze --size 513x9', /512x512/],
  ]) {
    const { status, stdout, stderr } = gridcade(args);
    assert.deepEqual([args, status, stdout], [args, 2, '']);
    assert.match(stderr, cause);
  }
});
