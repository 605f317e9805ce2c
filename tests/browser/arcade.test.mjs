import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrow, native, open, withoutPageFields } from './harness.mjs';

/** Plays `[tick, direction]` pairs by real keys, and on to the last tick. */
async function playKeys(game, keys, lastTick) {
  // A hit-stop takes frames that play no tick.
  async function playTo(wanted) {
    for (let tries = 0, left; tries < 50 && (left = wanted - (await game.state()).tick) > 0; tries++)
      await game.ticks(left);
  }
  for (const [at, direction] of keys) {
    await playTo(at);
    await game.page.keyboard.press(arrow(direction));
  }
  await playTo(lastTick);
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
  for (const playAgain of [() => game.choose('Play again'), () => game.press('Enter')]) {
    assert.equal((await game.press('ArrowUp', 12000)).status, 'lost');
    const { status, lives, tick } = await playAgain();
    assert.deepEqual([status, lives, tick], ['ready', 3, 0]);
  }
});
