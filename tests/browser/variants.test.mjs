// Rush, Versus and the duel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { gridcade } from '../tool/tool.mjs';
import { native, open, withoutPageFields } from './harness.mjs';

test("Versus takes both players' keys while they are held at once", async () => {
  const game = await open();
  await game.keys('l');
  await game.choose('Versus');
  await game.choose('Two rounds');
  const { keyboard } = game.page;
  for (const key of ['ArrowLeft', 'KeyD']) await keyboard.down(key);
  await game.ticks(30);
  // The first two are still down, and the system repeats one of them.
  for (const key of ['KeyD', 'ArrowUp']) await keyboard.down(key);
  await game.ticks(40);
  const state = await game.state();
  assert.deepEqual([state.player.dir, state.ghosts[0].dir], ['up', 'right']);
  const commands = (await game.replay()).match(/^\d+ .*$/gm);
  assert.deepEqual(commands, ['0 left', '0 2:right', '30 up']);
  const [expected] = native(`arcade --players 2 --seed ${state.seed} --inputs - --ticks 70`, commands.join('\n'));
  assert.deepEqual(withoutPageFields(state), expected);
  assert.equal((await game.reload()).hash, state.hash);
});

test('a first visit opens a replay of Rush, which can be taken over and ends with its graph', async () => {
  const flags = 'arcade --rules rush --seed 3 --bot smart';
  const replay = gridcade(`run ${flags} --record -`, { preset: 'native' }).stdout;
  const game = await open(`#at=10700&replay=${deflateRawSync(replay).toString('base64url')}`, { locale: 'cs' });
  assert.deepEqual(withoutPageFields(await game.state()), native(`${flags} --ticks 10700`)[0]);
  await game.keys('Escape t ArrowLeft');
  await game.pass(4);
  assert.equal(await game.heading(), 'ČAS VYPRŠEL');
  assert.equal(await game.dialog.locator('figure').count(), 1);
});

test('an address opens a duel, and the bot answers each move', async () => {
  const game = await open('#game=mosaic&players=2&opponent=hard&seed=2');
  await game.keys('Enter');
  await game.pass(2);
  const state = await game.state();
  assert.deepEqual([state.board.length, state.turn], [2, 1]);
});
