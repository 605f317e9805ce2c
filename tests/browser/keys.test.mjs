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

test('arrows and Space do not scroll the page', async () => {
  const game = await open();
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', ' ']) {
    await game.press(key);
    assert.equal(await game.prevented(key), true, key);
  }
});

test("Backspace and the browser's shortcuts are left to the browser, and Ctrl+R is not R", async () => {
  const game = await open();
  await game.press('ArrowRight', 5);
  for (const keys of ['Backspace', 'F6', 'Control+r', 'Control+a', 'Meta+s', 'Alt+ArrowLeft']) {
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

test('Tab pauses, and is left to the browser', async () => {
  const game = await open();
  await game.press('ArrowRight', 5);
  assert.equal((await game.press('Tab')).paused, true);
  assert.equal(await game.prevented('Tab'), false);
});

test("a key that was chosen for editing the game's map opens the editor after a reload", async () => {
  const game = await open();
  await game.keys(',');
  await game.choose('Controls');
  await game.choose("Edit the game's map");
  await game.keys('F9');
  assert.equal((await game.reload()).draft, undefined);
  assert.match((await game.keys('F9')).draft, /^%{10}/m);
});

test('an arrow takes the keys back from the link that Tab has reached', async () => {
  const game = await open();
  await game.keys('Tab');
  assert.equal(await game.page.evaluate(() => document.activeElement.id), 'licences');
  assert.equal((await game.keys('ArrowLeft')).status, 'playing');
  await game.keys('Enter');
  assert.equal((await game.keys('Space')).paused, true);
  assert.equal(game.page.context().pages().length, 1, 'Enter has not opened the licences');
});

test('Page Down and Page Up scroll the help', async () => {
  const game = await open('#seed=1', { height: 400 });
  const scrolled = () => game.dialog.locator('.content').evaluate((content) => content.scrollTop);
  await game.keys('? PageDown');
  assert.ok((await scrolled()) > 100);
  await game.keys('PageUp');
  assert.deepEqual([await scrolled(), await game.heading()], [0, 'HOW TO PLAY']);
});

test('Space in an ending presses the button that Tab has reached', async () => {
  const game = await open();
  await game.press('ArrowLeft', 60 * 120);
  await game.keys('Tab');
  assert.equal(await game.dialog.locator('.marked:focus').textContent(), 'Watch');
  assert.equal((await game.keys('Space')).watching, true);
});
