// Languages, settings, screen readers and gamepads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage, open } from './harness.mjs';

const language = (game) => game.page.evaluate(() => document.documentElement.lang);

// The harness fails any test in which the page meets a phrase that has no translation.
test('a Czech browser gets Czech', async () => {
  const game = await open('#seed=1', { locale: 'cs-CZ' });
  assert.equal(await language(game), 'cs');
  await game.press('Escape');
  await game.choose('Nastavení');
  assert.equal(await game.heading(), 'NASTAVENÍ');
});

test('settings take effect at once and are remembered', async () => {
  const game = await open('#seed=1', { width: 1200, height: 700 });
  const isTitle = (r, g, b, x, y) => x < 260 && y < 60 && r > 200 && b > 240;
  const usual = await game.find(isTitle);
  await game.press(',');
  for (const choice of ['Effects: 0', 'Interface: 125%', 'Colours: high contrast', 'Language: Čeština'])
    await game.choose(choice);
  await game.reload();
  assert.equal(await language(game), 'cs');
  assert.ok((await game.find(isTitle)).count > 1.3 * usual.count);
  assert.deepEqual([...(await game.picture()).data.subarray(0, 3)], [0, 0, 0]);
  await game.press('ArrowLeft', 60);
  await game.until(() => window.spy.bars > 0);
  assert.equal(await game.page.evaluate(() => window.spy.sounds), 0, 'music alone');
});

test('a key can be remapped', async () => {
  const game = await open();
  await game.press(',');
  await game.choose('Controls');
  await game.choose('Left');
  await game.press('j');
  assert.match(await game.button('Left').textContent(), /^Left J/);
  await game.reload();
  assert.equal((await game.press('j', 10)).player.col < 10, true);
});

test("reduced motion follows the system's setting, and leaves out sparks", async () => {
  const sprites = async (reducedMotion) => {
    const game = await open('#seed=1&renderer=webgl', { reducedMotion, width: 400, height: 300 });
    await game.page.keyboard.press('ArrowLeft');
    await game.pass(0.5, 12);
    await game.page.evaluate(() => {
      window.counts = [];
      WebGL2RenderingContext.prototype.drawArraysInstanced = (mode, first, corners, count) => window.counts.push(count);
    });
    await game.ticks(1);
    // The board is one sprite, and its figures come next.
    return game.page.evaluate(() => window.counts[window.counts.indexOf(1) + 1]);
  };
  assert.ok((await sprites('no-preference')) >= (await sprites('reduce')) + 4);
});

test('score, results and toasts reach screen readers', async () => {
  const game = await open();
  await game.press('ArrowLeft', 330);
  assert.match(await game.spoken(), /SCORE 40\..*LIVES 3/);
  await game.pass(120);
  const ending = game.page.getByRole('dialog', { name: 'GAME OVER', description: /SCORE 40 LEVEL 1/ });
  assert.equal(await ending.locator(':focus').textContent(), 'Play again');
  assert.equal(await game.page.getAttribute('#announcer', 'aria-live'), 'polite');
});

// A headless browser has no gamepad, so this one is made up.
test('a gamepad steers, works the menu, and plays Mathmosaic', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.pad = {
      id: 'pad',
      index: 1,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad];
  });
  const game = await Game.at(page, '#seed=1');
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  const push = async (...buttons) => {
    for (const [button, pressed] of buttons.flatMap((each) => [
      [each, true],
      [each, false],
    ])) {
      await page.evaluate((args) => (window.pad.buttons[args[0]].pressed = args[1]), [button, pressed]);
      await game.ticks(3);
    }
    return game.state();
  };
  await page.evaluate(() => (window.pad.axes = [0.9, 0.3]));
  await game.ticks(10);
  await page.evaluate(() => (window.pad.axes = [0.1, 0]));
  assert.equal((await game.state()).player.dir, 'right');
  assert.equal((await push(14)).player.dir, 'left');
  await push(9, 12, 15, 15, 0);
  assert.equal(await page.title(), 'First sums 1 of 5 · Gridcade');
  // Its ending leads into a whole game.
  await push(0, 0);
  await game.ticks(200);
  const { hand } = await push(15, 0);
  const { board } = await push(2, 5, 15, 0);
  assert.deepEqual([board[0].q, board[0].corners[1]], [1, hand[1].corners[0]]);
});

test('a long dialog scrolls under a finger, which presses nothing', async () => {
  const game = await open('#seed=1', { width: 360, height: 640, hasTouch: true });
  await game.keys('2 l');
  await game.choose('All mazes');
  const [x, y] = await game.placeOf('Loose ends');
  await game.touch([[x, y]], [[x, y - 30]], [[x, y - 60]]);
  await game.until(() => document.querySelector('dialog .content').scrollTop > 30);
  assert.equal(await game.heading(), 'MAZES');
});

test("the keys move a dialog's focus, and Tab and the arrows agree on where it is", async () => {
  const game = await open();
  await game.press('ArrowLeft', 5);
  const focused = () => game.dialog.locator('.marked:focus').textContent();
  await game.press('Escape');
  assert.match(await focused(), /^Replay/);
  await game.press('ArrowDown');
  assert.match(await focused(), /^Your games/);
  await game.keys('Tab');
  assert.match(await focused(), /^Restart/);
  await game.keys('ArrowUp ArrowLeft');
  assert.equal((await game.press('Enter')).watching, true);
  assert.deepEqual([await game.heading(), await game.page.evaluate(() => document.activeElement.id)], [null, 'screen']);
});

test('one button after another answers the mouse', async () => {
  const game = await open('#seed=1', { width: 1280, height: 720 });
  const isTab = (r, g, b, x) => x < 300 && r === 0x1d && g === 0x22 && b === 0x47;
  const { x, top } = await game.find((r, g, b, column, y) => y < 300 && isTab(r, g, b, column));
  for (const [row, name] of [
    [1, 'maze'],
    [2, 'mosaic'],
    [0, 'arcade'],
  ])
    assert.equal((await game.click(x, top + 20 + 46 * row)).game, name);
});

test('the settings go to full screen, and leaving that pauses', async () => {
  const game = await open();
  await game.press(',');
  await game.choose('Full screen');
  await game.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  assert.equal(await game.page.evaluate(() => document.querySelector('canvas').clientWidth === innerWidth), true);
  await game.choose('Close');
  assert.equal((await game.press('ArrowLeft', 5)).paused, false);
  await game.page.evaluate(() => document.exitFullscreen());
  await game.until(() => window.gridcade.state().paused);
  assert.match(await game.page.textContent('#caption'), /Paused/);
});
