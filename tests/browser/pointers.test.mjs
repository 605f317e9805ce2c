// Fingers, pens and the mouse, where the canvas and the dialogs meet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from './harness.mjs';

const phone = { width: 360, height: 640, hasTouch: true };

const swipeLeft = (game, [x, y]) => game.touch([[x, y]], [[x - 25, y]], [[x - 50, y]]);

async function drawWithPen(game, from, to) {
  const devtools = await game.page.context().newCDPSession(game.page);
  for (const [type, [x, y], buttons] of [
    ['mousePressed', from, 1],
    ['mouseMoved', to, 1],
    ['mouseReleased', to, 0],
  ]) {
    await devtools.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      buttons,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
    await game.ticks(1);
  }
  return game.state();
}

test("a swipe that starts on the HUD's Pause steers, and does not press it", async () => {
  const game = await open('#seed=1', { ...phone, width: 420 });
  const pause = [320, 26];
  await game.press('ArrowRight', 10);
  const swiped = await swipeLeft(game, pause);
  assert.deepEqual([swiped.player.dir, swiped.paused], ['left', false]);
  assert.equal((await game.touch([pause])).paused, true, 'a tap there pauses');
});

test('a pen steers', async () => {
  const game = await open('#seed=1', phone);
  assert.equal((await drawWithPen(game, [100, 400], [160, 405])).player.dir, 'right');
});

test('Ctrl and a click turns a tile, and does not lay it', async () => {
  const game = await open('#game=mosaic&seed=1');
  const [{ corners }] = (await game.state()).hand;
  await game.page.keyboard.down('Control');
  assert.equal((await game.click(400, 260)).tick, 0);
  await game.page.keyboard.up('Control');
  assert.deepEqual((await game.click(400, 260)).board[0].corners, [corners[5], ...corners.slice(0, 5)]);
});

test('a double click on Erase does not pass its confirmation', async () => {
  const game = await open();
  await game.keys('ArrowLeft h');
  const { mouse } = game.page;
  await mouse.click(...(await game.placeOf('Erase all')));
  await game.ticks(2);
  // Wherever the confirmation's button is, that is where the second click lands.
  const confirmation = await game.placeOf('Erase all');
  await mouse.move(...confirmation);
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await game.ticks(2);
  assert.equal(await game.heading(), 'ERASE EVERYTHING?');
  assert.equal((await game.stored('game/')).length, 1);
  await game.click(...confirmation);
  assert.deepEqual(await game.stored('game/'), []);
});

test('a swipe ends a pause, and steers', async () => {
  const game = await open('#seed=1', phone);
  const { tick } = await game.keys('ArrowRight Space');
  const swiped = await swipeLeft(game, [200, 400]);
  assert.deepEqual([swiped.paused, swiped.player.dir, swiped.tick > tick], [false, 'left', true]);
});

test('a swipe from the place where Play was just tapped steers', async () => {
  const game = await open('#seed=1', { ...phone, width: 420 });
  await game.keys('ArrowRight Space');
  const [x, y] = [320, 26];
  const devtools = await game.page.context().newCDPSession(game.page);
  // The events carry their own times, so that the swipe is as soon after the tap on a slow machine.
  let timestamp = Date.now() / 1000;
  async function touch(type, ...touchPoints) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.04) });
    await game.ticks(1);
  }
  await touch('touchStart', { x, y });
  await touch('touchEnd');
  await game.until(() => !window.gridcade.state().paused);
  await touch('touchStart', { x, y });
  for (const moved of [25, 50]) await touch('touchMove', { x: x - moved, y });
  await touch('touchEnd');
  assert.equal((await game.state()).player.dir, 'left');
});

test("a click on another game's tab and a key in the same frame act in their order", async () => {
  const tabs = { arcade: [38, 29], mosaic: [38, 121] };
  for (const [other, place] of Object.entries(tabs)) {
    for (const key of ['n', 'j']) {
      const game = await open('#game=maze&seed=1');
      const click = () => game.page.mouse.click(...place);
      const press = () => game.page.keyboard.press(key);
      for (const [first, second, isHelped] of [
        [click, press, false],
        [press, click, true],
      ]) {
        await first();
        await second();
        await game.ticks(5);
        const shown = await game.state();
        assert.deepEqual([shown.game, shown.practice], [other, false], key);
        if (await game.heading()) await game.keys('Escape');
        const maze = await game.keys('2');
        assert.deepEqual([maze.game, maze.practice], ['maze', isHelped], key);
      }
      await game.page.context().close();
    }
  }
});
