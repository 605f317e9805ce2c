import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrow, native, open, withoutPageFields } from './harness.mjs';

/** Plays `[tick, direction]` pairs by real keys, and on to the last tick. */
async function playKeys(game, keys, lastTick) {
  let { tick } = await game.state();
  for (const [at, direction] of keys) {
    await game.ticks(at - tick);
    await game.page.keyboard.press(arrow(direction));
    tick = at;
  }
  await game.ticks(lastTick - tick);
  return game.state();
}

const script = (keys) => keys.map((key) => key.join(' ')).join('\n');

/** The smart bot's game, and keys that play it again: each turn is pressed on the tick that shows it. */
function botGame(seed) {
  const trace = native(`arcade --seed ${seed} --bot smart --ticks 6000 --trace`);
  const turns = ({ tick, player }) => tick === 1 || (tick > 0 && player.dir !== trace[tick - 1].player.dir);
  const end = trace.findIndex(({ status }) => status === 'cleared' || status === 'dying');
  return {
    trace,
    end,
    keys: trace
      .slice(0, end)
      .filter(turns)
      .map(({ tick, player }) => [tick - 1, player.dir]),
  };
}

test('it opens ready, and the first arrow key starts play', async () => {
  const game = await open('#game=arcade&seed=7');
  assert.deepEqual(withoutPageFields(await game.state()), native('arcade --seed 7 --inputs -')[0]);
  const { status, score } = await game.press('ArrowRight', 30);
  assert.deepEqual([status, score], ['playing', 20]);
});

test('an early turn is taken at the next corner', async () => {
  const game = await open();
  const { player } = await playKeys(
    game,
    [
      [0, 'left'],
      [3, 'up'],
    ],
    80,
  );
  assert.deepEqual(player, { row: 14, col: 8, dir: 'up' });
});

test('the player goes through the tunnel, and can turn round on its seam', async () => {
  const game = await open('#seed=1&level=3');
  await playKeys(
    game,
    [
      [0, 'left'],
      [30, 'up'],
      [55, 'left'],
    ],
    56,
  );
  let state;
  for (let tick = 0; tick < 100 && (state = await game.state()).player.col < 19; tick++) await game.ticks(1);
  assert.ok(state.player.col > 19.3 && state.player.col <= 19.5, JSON.stringify(state.player));
  assert.ok((await game.press('ArrowRight', 4)).player.col < 1);
  assert.ok((await game.press('ArrowLeft', 20)).player.col < 18.5);
});

test('a ghost met head-on costs a life, and is not passed', async () => {
  const game = await open('#seed=3');
  const keys = [
    [0, 'left'],
    [18, 'up'],
    [60, 'left'],
    [150, 'up'],
    [204, 'right'],
    [234, 'up'],
  ];
  const { status, lives, player, ghosts } = await playKeys(game, keys, 300);
  assert.deepEqual([status, lives, player.dir, ghosts[1].dir], ['dying', 2, 'up', 'down']);
  assert.ok(ghosts[1].row < player.row && player.row - ghosts[1].row < 0.6);
});

test('every ghost leaves the house', async () => {
  const survives = (seed) => native(`arcade --seed ${seed} --inputs - --ticks 450`, '0 up')[0].lives === 3;
  const game = await open(`#seed=${[...Array(30).keys()].find(survives)}`);
  const { ghosts } = await game.press('ArrowUp', 450);
  assert.deepEqual(
    ghosts.filter(({ mode }) => mode === 'house'),
    [],
  );
});

test('a whole level by real keys: fright ends 8 s after the latest pellet, and the tool agrees', async () => {
  const afraid = ({ ghosts }) => ghosts.some(({ frightened }) => frightened);
  const atePellet = (trace, tick) => tick > 0 && trace[tick].score - trace[tick - 1].score === 50;
  // A seed on which the bot clears the level, and eats a pellet while the last one still works.
  for (let seed = 0; seed < 100; seed++) {
    const { trace, end, keys } = botGame(seed);
    const second = trace.findIndex((_, tick) => atePellet(trace, tick) && afraid(trace[tick - 1]));
    const calm = second + 480;
    const fits = second > 0 && calm < end && afraid(trace[calm - 1]) && !afraid(trace[calm]);
    const replayed = fits && native(`arcade --seed ${seed} --inputs - --ticks ${end + 130}`, script(keys))[0];
    if (replayed?.level !== 2) continue;

    const game = await open(`#seed=${seed}`, { width: 400, height: 400 });
    const between = (from, to) => keys.filter(([tick]) => tick >= from && tick < to);
    assert.ok(afraid(await playKeys(game, between(0, calm - 1), calm - 1)));
    assert.ok(!afraid(await playKeys(game, between(calm - 1, calm), calm)));
    assert.deepEqual(withoutPageFields(await playKeys(game, between(calm, end), end + 130)), replayed);
    return;
  }
  assert.fail('no seed gave such a game');
});

test('a pause stops the timers, the picture and the sound, and changes nothing in the game', async () => {
  const game = await open();
  assert.equal(await game.page.evaluate(() => window.spy.audio), null, 'no sound before a gesture');
  const playing = await game.press('ArrowLeft', 40);
  await game.page.waitForFunction(() => window.spy.audio.state === 'running' && window.spy.sounds > 2, null, {
    polling: 20,
  });

  await game.press('Space', 20);
  await game.page.waitForFunction(() => window.spy.audio.state === 'suspended', null, { polling: 20 });
  const picture = await game.picture();
  await game.pass(20);
  assert.deepEqual(await game.state(), { ...playing, paused: true });
  assert.ok(picture.data.equals((await game.picture()).data));

  const resumed = await game.press('Space', 100);
  await game.page.waitForFunction(() => window.spy.audio.state === 'running', null, { polling: 20 });
  assert.equal(resumed.hash, native(`arcade --seed 1 --inputs - --ticks ${resumed.tick}`, '0 left')[0].hash);
});

test('M mutes and unmutes', async () => {
  const game = await open();
  const sounds = () => game.page.evaluate(() => window.spy.sounds);
  await game.press('m');
  await game.press('ArrowLeft', 20);
  assert.equal(await sounds(), 0);
  await game.press('m', 20);
  assert.ok((await sounds()) > 1);
});

test('after the game is over, a click or Enter plays again', async () => {
  const game = await open();
  const click = () => game.mainButton().then(({ x, y }) => game.click(x, y));
  for (const playAgain of [click, () => game.press('Enter')]) {
    assert.equal((await game.press('ArrowUp', 12000)).status, 'lost');
    const { status, lives, tick } = await playAgain();
    assert.deepEqual([status, lives, tick], ['ready', 3, 0]);
  }
});

test('R restarts, with a new seed unless the address fixes it', async () => {
  const fixed = await open('#seed=5');
  const start = await fixed.state();
  await fixed.press('ArrowLeft', 30);
  assert.deepEqual(await fixed.press('r'), start);
  const free = await open('');
  assert.notEqual((await free.state()).hash, (await free.press('r')).hash);
});
