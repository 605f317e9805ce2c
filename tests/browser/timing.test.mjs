import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { browser, open, site } from './harness.mjs';

test('the game runs at one speed on 30, 60, 120 and 144 Hz screens', async () => {
  const game = await open();
  for (const hertz of [30, 60, 120, 144]) {
    await game.press('r', 5);
    const { tick } = await game.press('ArrowLeft');
    await game.pass(2, hertz);
    assert.equal((await game.state()).tick - tick, 120, `at ${hertz} Hz`);
  }
});

test('a fast screen shows movement between ticks', async () => {
  const game = await open();
  const { tick } = await game.press('ArrowLeft', 5);
  const first = await game.picture();
  await game.pass(1 / 240, 240);
  assert.equal((await game.state()).tick, tick);
  assert.ok(!first.data.equals((await game.picture()).data));
});

test('a key press shows on the very next frame', async () => {
  const game = await open();
  await game.page.keyboard.press('ArrowRight');
  await game.pass(1 / 144, 144);
  const { tick, player } = await game.state();
  assert.deepEqual([tick, player.col], [1, 10.075]);
});

test('a stall brings no burst of catching up', async () => {
  const game = await open();
  const { tick } = await game.press('ArrowLeft');
  await game.pass(30, 1 / 30);
  assert.equal((await game.state()).tick - tick, 8);
});

test('a hidden tab pauses the game, and none of that time is played afterward', async () => {
  const game = await open();
  const { tick } = await game.press('ArrowLeft', 10);
  await game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await game.pass(30, 1 / 30);
  assert.equal((await game.state()).paused, true);
  await game.pass(1);
  assert.equal((await game.press('Space', 2)).tick - tick, 1);
});

test('nothing is drawn while waiting for the first key, or in a pause', async () => {
  const game = await open();
  assert.equal(await game.pass(2), 0);
  await game.press('ArrowLeft', 30);
  await game.press('Space', 30);
  assert.equal(await game.pass(2), 0);
});

test("it plays by the browser's own clock too", async () => {
  const page = await browser.newPage({ viewport: { width: 400, height: 400 } });
  await page.goto(site);
  await page.waitForFunction(() => window.gridcade);
  await page.keyboard.press('ArrowLeft');
  await page.waitForFunction(() => window.gridcade.state().score >= 30);
  assert.equal(await page.isVisible('#overlay'), false);
});

test('frames that draw only what has changed come to the same picture as a whole one', async () => {
  for (const [fragment, keys] of [
    ['#seed=1', 'ArrowLeft'],
    ['#game=mosaic&seed=2', 'g Enter g Enter g Enter'],
  ]) {
    const game = await open(fragment, { width: 500, height: 400 });
    await game.keys(keys);
    await game.picture();
    await game.page.evaluate(() => window.clock.pass(0.4, 30, true));
    const patched = PNG.sync.read(await game.page.screenshot());
    assert.ok(patched.data.equals((await game.picture()).data), fragment);
  }
});
