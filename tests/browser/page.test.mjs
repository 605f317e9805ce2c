import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { firstFrame } from '../../scripts/driven-clock.mjs';
import { browser, newPage, open, site } from './harness.mjs';

const isWall = (r, g, b) => b > 240 && r < 170;

async function messageOn(page, address = site) {
  await page.goto(address);
  await page.waitForSelector('#curtain:not(.loading)');
  return page.innerText('#message');
}

test('a loading state shows until the program has come', async () => {
  const page = await newPage();
  const request = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(site);
  assert.equal(await page.innerText('#message'), 'Loading…');
  assert.equal(await page.evaluate(() => 'gridcade' in window), false);
  await (await request).continue();
  await firstFrame(page);
  assert.equal(await page.isVisible('#curtain'), false);
});

test('a plain message says what is missing', async () => {
  const noWasm = await newPage();
  await noWasm.addInitScript(() => delete window.WebAssembly);
  assert.match(await messageOn(noWasm), /needs WebAssembly/);

  const noWebGl = await newPage();
  await noWebGl.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  assert.match(await messageOn(noWebGl), /needs WebGL 2/);

  const noFile = await newPage();
  await noFile.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  assert.match(await messageOn(noFile), /could not be loaded.*404/);

  assert.match(await messageOn(await browser.newPage(), pathToFileURL('dist/index.html').href), /web server/);
});

test('it loads from a server that gives .wasm the wrong type', async () => {
  const page = await newPage();
  const body = readFileSync('dist/gridcade.wasm');
  await page.route('**/*.wasm', (route) => route.fulfill({ body, contentType: 'text/plain' }));
  await page.goto(site);
  await firstFrame(page);
  assert.equal(await page.evaluate(() => window.gridcade.state().status), 'ready');
});

test("the canvas has the screen's own pixels at any ratio, and clicks land after a resize", async () => {
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    const game = await open('#seed=1', { width: 500, height: 400, deviceScaleFactor });
    await game.press('ArrowLeft');
    await game.page.setViewportSize({ width: 420, height: 640 });
    const fits = (ratio) =>
      [document.querySelector('canvas')].every((c) => c.width === 420 * ratio && c.height === 640 * ratio);
    await game.page.waitForFunction(fits, deviceScaleFactor, { polling: 20 });
    await game.press('Space', 20);
    const { x, top } = await game.mainButton();
    assert.equal((await game.click(x, top - 3)).paused, true);
    assert.equal((await game.click(x, top + 3)).paused, false);
  }
});

test('the board takes the room that the window gives', async () => {
  const wide = await (
    await open('#seed=1', { width: 1600, height: 900 })
  ).find((r, g, b, x) => x > 420 && isWall(r, g, b));
  assert.ok(wide.bottom - wide.top > 0.9 * 900);
  const tall = await (await open('#seed=1', { width: 360, height: 640 })).find(isWall);
  assert.ok(tall.right - tall.left > 0.9 * 360);
});

test('a lost WebGL context pauses the game, and the picture comes back', async () => {
  const game = await open();
  await game.press('ArrowLeft', 10);
  await game.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), loser.loseContext()]);
    await Promise.all([event('webglcontextrestored'), loser.restoreContext()]);
  });
  assert.equal((await game.state()).paused, true);
  await game.press('Space', 3);
  assert.ok((await game.find(isWall)).count > 3000);
});

test('a swipe steers, and the first tap presses a button', async () => {
  const game = await open('#seed=1', { width: 360, height: 640, hasTouch: true });
  const devtools = await game.page.context().newCDPSession(game.page);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x: 100, y: 400 }]],
    ['touchMove', [{ x: 160, y: 405 }]],
    ['touchEnd', []],
  ]) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await game.ticks(10);
  assert.equal((await game.press('Space', 20)).player.dir, 'right');
  const { x, y } = await game.mainButton();
  await game.page.touchscreen.tap(x, y);
  await game.ticks(8);
  assert.equal((await game.state()).paused, false);
});

test('a new address starts its game, and a faulty one says so and still plays', async () => {
  const game = await open('#seed=%3Cb%3E%25s&level=2');
  await game.ticks(20);
  assert.notEqual(await game.mainButton(), null);
  assert.equal((await game.press('ArrowLeft')).level, 2);
  await game.page.evaluate(() =>
    new Promise((resolve) => ((window.onhashchange = resolve), (location.hash = 'seed=9'))).then(() => {}),
  );
  const { seed, level, tick } = await game.state();
  assert.deepEqual([seed, level, tick], [9, 1, 0]);
});

test('the site ships the licences of what it contains', () => {
  const notices = readFileSync('dist/NOTICES.txt', 'utf8');
  for (const holder of [
    'Gridcade authors',
    'Omar Cornut',
    'Sean Barrett',
    'Inter Project',
    'Emscripten authors',
    'Rich Felker',
    'LLVM',
  ]) {
    assert.ok(notices.includes(holder), holder);
  }
});
