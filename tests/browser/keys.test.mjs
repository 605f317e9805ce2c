import assert from 'node:assert/strict';
import { test } from 'node:test';
import { native, open } from './harness.mjs';

const hashAfter = (direction) => native('arcade --seed 1 --inputs -', `0 ${direction}`)[0].hash;

test('WASD go by their place, on QWERTY and on AZERTY', async () => {
  const game = await open();
  const places = { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD' };
  for (const letters of ['wasd', 'zqsd', 'WASD']) {
    for (const [index, [direction, code]] of Object.entries(places).entries()) {
      assert.equal((await game.type(letters[index], code)).hash, hashAfter(direction), `${letters}: ${direction}`);
      await game.press('r', 5);
    }
  }
  assert.equal((await game.type('a', 'KeyQ')).status, 'ready', "AZERTY's A is not in the cross");
});

test('other keys go by the character that they type', async () => {
  const game = await open();
  await game.press('ArrowLeft', 5);
  assert.equal((await game.type('p', 'KeyR')).status, 'playing');
  assert.equal((await game.type('r', 'KeyO')).status, 'ready');
});

test('arrows and Space do not scroll the page', async () => {
  const game = await open();
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', ' ']) {
    await game.press(key);
    assert.equal(await game.prevented(key), true, key);
  }
});

test("Tab, Backspace and the browser's shortcuts are left to the browser, and Ctrl+R is not R", async () => {
  const game = await open();
  await game.press('ArrowRight', 5);
  for (const keys of ['Backspace', 'F6', 'Control+r', 'Control+a', 'Meta+s', 'Alt+ArrowLeft', 'Tab']) {
    const { status, player } = await game.press(keys);
    assert.equal(await game.prevented(keys.split('+').at(-1)), false, keys);
    assert.deepEqual([status, player.dir], ['playing', 'right'], keys);
  }
});

test('losing focus pauses, and a direction key goes on', async () => {
  const game = await open();
  const { tick } = await game.press('ArrowLeft', 10);
  await game.blur();
  await game.pass(1);
  const paused = await game.state();
  assert.deepEqual([paused.paused, paused.tick], [true, tick]);
  const resumed = await game.press('ArrowRight');
  assert.deepEqual([resumed.paused, resumed.player.dir], [false, 'right']);
});

test('a held key counts for the next life, but one held while switching windows is not stuck', async () => {
  const trace = native('arcade --seed 1 --inputs - --ticks 9000 --trace', '0 right');
  const revived = trace.findIndex(({ lives, status }) => lives === 2 && status === 'playing');
  for (const switches of [false, true]) {
    const game = await open();
    await game.page.keyboard.down('ArrowRight');
    await game.ticks(5);
    if (switches) {
      await game.blur();
      await game.press('Space', 0);
    }
    await game.ticks(revived + 5);
    const { lives, player } = await game.state();
    assert.deepEqual([lives, player.col === 10], [2, switches]);
  }
});

test('holding Space pauses once', async () => {
  const game = await open();
  await game.press('ArrowLeft');
  await game.page.keyboard.down('Space');
  await game.page.keyboard.down('Space');
  assert.equal((await game.state()).paused, true);
});

test('? pauses and lists the keys', async () => {
  const game = await open();
  await game.press('ArrowLeft');
  assert.equal(await game.mainButton(), null);
  assert.equal((await game.press('?', 20)).paused, true);
  const help = await game.mainButton();
  await game.press('Escape', 20);
  assert.ok((await game.mainButton()).y < help.y, 'the smaller pause card is left');
});
