import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { firstFrame } from '../../scripts/driven-clock.mjs';
import { browser, newPage, open, site } from './harness.mjs';

const isWall = (r, g, b) => b > 240 && r < 170;

async function messageOn(page, address = site) {
  await page.goto(address);
  await page.waitForSelector('#overlay:not(.loading)');
  return page.innerText('#message');
}

test('a loading state shows until the program has come', async () => {
  const page = await newPage();
  const request = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(site);
  await page.waitForSelector('#message', { state: 'visible' });
  assert.equal(await page.innerText('#message'), 'Loading…');
  assert.equal(await page.evaluate(() => 'gridcade' in window), false);
  await (await request).continue();
  await firstFrame(page);
  assert.equal(await page.isVisible('#overlay'), false);
});

test('a plain message says what is missing', async () => {
  const noWasm = await newPage();
  await noWasm.addInitScript(() => delete window.WebAssembly);
  assert.match(await messageOn(noWasm), /needs WebAssembly/);

  assert.match(
    await messageOn(await browser.newPage(), pathToFileURL('dist/index.html').href),
    /gridcade\.html.*web server/,
  );
});

for (const [file, retry] of [
  ['*.wasm', 'Try again'],
  ['gridcade-*.js', 'Start afresh'],
]) {
  test(`a failed download of ${file} says so, and can be tried again`, async () => {
    const page = await newPage();
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto(`${site}#seed=4`);
    await page
      .getByText(/could not be loaded/)
      .filter({ visible: true })
      .waitFor();
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), page.getByText(retry).dispatchEvent('click')]);
    await firstFrame(page);
    assert.equal(await page.locator('.overlay:visible').count(), 0);
  });
}

test("the page speaks the browser's language, then the program's, and Slovaks get Czech", async () => {
  const page = await newPage({ locale: 'sk-SK' });
  const request = new Promise((resolve) => page.route('**/*.wasm', resolve));
  await page.goto(site);
  assert.equal(await page.getAttribute('html', 'lang'), 'cs');
  await page.waitForSelector('#message', { state: 'visible' });
  assert.equal(await page.innerText('#message'), 'Načítání…');
  await (await request).abort();
  await page.getByRole('button', { name: 'Zkusit znovu' }).waitFor();

  await page.evaluate(() => document.body.classList.add('dropping'));
  const dropTarget = () => page.evaluate(() => getComputedStyle(document.body, '::after').content);
  assert.match(await dropTarget(), /mapu nebo záznam/);
  await page.evaluate(() => (document.documentElement.lang = 'en'));
  assert.match(await dropTarget(), /a map or a replay/);
});

test('the game starts with the keys, Tab leaves it for the licences, and only Tab frames it', async () => {
  const game = await open();
  const { page } = game;
  const focused = () =>
    page.evaluate(() => [document.activeElement.id, getComputedStyle(document.activeElement).outlineStyle]);
  const linkShows = () => page.$eval('#licences', (link) => getComputedStyle(link).clipPath === 'none');
  await game.press('m');
  assert.deepEqual([await focused(), await linkShows()], [['screen', 'none'], false]);
  await game.press('Tab');
  assert.deepEqual([await focused(), await linkShows()], [['licences', 'solid'], true]);
  await game.press('Shift+Tab');
  assert.deepEqual(await focused(), ['screen', 'solid']);
  await game.press('Tab');
  await game.click(5, 300);
  assert.deepEqual(await focused(), ['screen', 'none']);
  await game.press('Tab');
  const [notices] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('Enter')]);
  assert.match(await notices.innerText('body'), /Dear ImGui/);
});

test("the canvas has the screen's own pixels at any ratio, and clicks land after a resize", async () => {
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    const game = await open('#seed=1', { width: 500, height: 400, deviceScaleFactor });
    await game.press('ArrowLeft');
    await game.page.setViewportSize({ width: 420, height: 640 });
    const fits = (ratio) =>
      [document.querySelector('canvas')].every((c) => c.width === 420 * ratio && c.height === 640 * ratio);
    await game.page.waitForFunction(fits, deviceScaleFactor, { polling: 20 });
    await game.ticks(20);
    // Menu is the last button of the top row.
    const [x, top] = [390, 4];
    await game.click(x, top - 3);
    assert.equal(await game.heading(), null);
    await game.click(x, top + 3);
    assert.equal(await game.heading(), 'MENU');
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
  await game.page.touchscreen.tap(270, 26); // the button Play
  await game.ticks(8);
  assert.equal((await game.state()).paused, false);
});

test('a new address starts its game, and a faulty one says so and still plays', async () => {
  const game = await open('#seed=%3Cb%3E%25s&level=2');
  await game.ticks(20);
  assert.equal(await game.heading(), 'CHECK THE LINK');
  assert.equal((await game.press('ArrowLeft')).level, 2);
  await game.page.evaluate(() =>
    new Promise((resolve) => ((window.onhashchange = resolve), (location.hash = 'seed=9'))).then(() => {}),
  );
  await game.ticks(1);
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
    'Jake Archibald',
  ]) {
    assert.ok(notices.includes(holder), holder);
  }
});
