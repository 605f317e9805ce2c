// Rush, Versus and the duel in the tool.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade, scratchFile } from './tool.mjs';

const last = (flags, input) => gridcade(`run ${flags}`, { input, preset: 'native' }).lines.at(-1);

test('Rush ends after 10,800 ticks, and has a daily game of its own', () => {
  const { tick, status, score } = last('arcade --rules rush --bot smart --seed 1');
  assert.deepEqual([tick, status], [10_800, 'finished']);
  assert.ok(score > 4 * last('arcade --rules rush --bot random --seed 1').score);
  assert.equal(
    last('arcade --rules rush --daily 2026-12-25 --bot smart --ticks 99').hash,
    last('arcade --rules rush --seed 20261225 --bot smart --ticks 99').hash,
  );
});

test("the second player's commands are written with 2:, and only a game for two takes them", () => {
  const input = '0 left\n5 2:right\n';
  const state = last('arcade --players 2 --inputs - --ticks 70', input);
  assert.deepEqual([state.round, state.scores, state.ghosts[0].dir], [1, [state.score, 0], 'right']);
  assert.equal(last('arcade --players 2 --inputs - --ticks 70', '0 left\n5 2:left\n').ghosts[0].dir, 'left');
  const { status, stderr } = gridcade('run arcade --inputs -', { input });
  assert.deepEqual([status, /^-:2:3: .*has one player/.test(stderr)], [1, true], stderr);
});

test('--bot plays both sides unless --bot2 or --opponent says otherwise', () => {
  for (const game of ['arcade --rounds 4', 'mosaic --chains balanced']) {
    const scores = (bots) => last(`${game} --players 2 --seed 3 ${bots}`).scores;
    assert.deepEqual(scores('--bot smart'), scores('--bot smart --bot2 smart'));
    const [weak, strong] = scores('--bot random --bot2 smart');
    assert.ok(strong > weak, game);
  }
  const { scores, score } = last('mosaic --players 2 --opponent medium --bot random --chains balanced');
  assert.ok(scores[1] > scores[0] && scores[0] + scores[1] === score);
});

test('in a duel, turns alternate and each player scores their own moves', () => {
  const states = gridcade('run mosaic --players 2 --bot smart --seed 3 --trace', { preset: 'native' }).lines;
  for (const [index, { turn, scores, score }] of states.slice(1).entries()) {
    const before = states[index];
    assert.deepEqual([before.turn, turn], index % 2 ? [2, 1] : [1, 2]);
    assert.deepEqual(scores, before.scores.with(index % 2, before.scores[index % 2] + score - before.score));
  }
  assert.ok(states.at(-1).scores.every((score) => score > 0));
});

test('options that cannot be combined are refused with the cause', () => {
  const map = scratchFile('alone.lay', '%%%%%\n%P..%\n%%%%%\n');
  for (const [flags, cause, exit = 2] of [
    ['arcade --rules rush --players 2', /Two players play by the sight rules/],
    ['arcade --rules classic --players 2', /Two players play by the sight rules/],
    [`arcade --rules rush --map ${map}`, /takes no map/],
    ['arcade --rules rush --level 3', /no levels/],
    ['arcade --players 2 --deaths off', /deaths cannot be off/],
    ['arcade --players 2 --rounds 3', /must be even/],
    ['arcade --rounds 4', /for two players/],
    ['arcade --bot2 smart', /needs --players 2/],
    ['arcade --players 3', /from 1 to 2/],
    [`arcade --players 2 --map ${map}`, /needs a ghost/, 1],
    ['maze --players 2', /no option --players/],
    ['mosaic --players 2 --clock on', /no clock/],
    ['mosaic --players 2 --answers asked', /shows the results/],
    ['mosaic --opponent hard', /two players/],
    ['mosaic --players 2 --tiles assets/mosaic/puzzles/2-turning-2.txt', /for one player/],
  ]) {
    const { status, stdout, stderr } = gridcade(`run ${flags} --bot random`);
    assert.deepEqual([status, stdout, cause.test(stderr)], [exit, '', true], `${flags}: ${stderr}`);
  }
  const replay = gridcade('run arcade --players 2 --bot random --ticks 9 --record -').stdout;
  assert.match(gridcade('verify -', { input: replay.replace('rules sight', 'rules rush') }).stderr, /sight rules/);
});
