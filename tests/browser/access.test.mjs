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
  const game = await open('#seed=1', { width: 1000, height: 700 });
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
  assert.equal(await game.page.evaluate(() => window.spy.sounds), 0);
  await game.keys('3 Enter');
  assert.deepEqual(await game.page.evaluate(() => window.spy.started.map(({ loop }) => loop)), [true], 'music alone');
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
    const game = await open('#seed=1', { reducedMotion });
    await game.press('ArrowLeft', 30);
    await game.page.evaluate(() => {
      window.most = 0;
      WebGL2RenderingContext.prototype.drawArraysInstanced = (mode, first, corners, count) => (window.most += count);
    });
    await game.ticks(1);
    return game.page.evaluate(() => window.most);
  };
  assert.ok((await sprites('no-preference')) >= (await sprites('reduce')) + 4);
});

test('score, results and news reach screen readers', async () => {
  const game = await open();
  await game.press('ArrowLeft', 330);
  assert.match(await game.spoken(), /SCORE 40\..*LIVES 3/);
  await game.pass(120);
  assert.match(await game.spoken(), /GAME OVER\. SCORE 40\. LEVEL 1\..*Play again/);
  assert.equal(await game.page.getAttribute('#announcer', 'aria-live'), 'polite');
});

// A headless browser has no gamepad, so this one is made up.
test('a gamepad steers, works the menu, and plays Mathmosaic', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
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
  const { hand } = await push(9, 12, 15, 15, 0);
  const { board } = await push(2, 5, 15, 0);
  assert.deepEqual([board[0].q, board[0].corners[1]], [1, hand[1].corners[0]]);
});

test('a long card follows a finger from where it lands, and does not jump to it', async () => {
  const game = await open('#seed=1', { width: 360, height: 640, hasTouch: true });
  await game.press('Escape', 20);
  const markTop = async () =>
    (await game.find((r, g, b, x) => x > 100 && x < 300 && r === 0xff && g === 0xd8 && b === 0x3d)).top;
  const before = await markTop();
  await game.touch([[180, 500]], [[180, 485]], [[180, 470]]);
  assert.equal(before - (await markTop()), 30);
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
    assert.equal((await game.click(x, top + 20 + 42 * row)).game, name);
});

test('the menu goes to full screen', async () => {
  const game = await open();
  await game.press('Escape');
  await game.choose('Full screen');
  await game.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  assert.equal(await game.page.evaluate(() => document.querySelector('canvas').clientWidth === innerWidth), true);
});
