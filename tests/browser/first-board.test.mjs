// The board that is in the page before the program is.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { firstFrame } from '../../scripts/driven-clock.mjs';
import { Game, newPage, site } from './harness.mjs';
import { host } from './host.mjs';

/** Returns the function that lets the program come. */
async function holdProgram(page, address) {
  const held = new Promise((resolve) => page.route('**/*.wasm', resolve, { times: 1 }));
  await page.goto(address);
  await page.waitForSelector('#message', { state: 'visible' });
  return async () => {
    await (await held).continue();
    await firstFrame(page);
  };
}

for (const [width, height, deviceScaleFactor] of [
  [1280, 720, 1],
  [1920, 1080, 1],
  [390, 664, 2],
  [780, 360, 2],
  [900, 800, 1.25],
  [820, 1100, 1],
]) {
  test(`at ${width}×${height}, the live board takes its place without a jump`, async () => {
    const page = await newPage({ width, height, deviceScaleFactor });
    const release = await holdProgram(page, site);
    const game = new Game(page);
    const box = await page.locator('#first-board').boundingBox();
    const isWall = (r, g, b, x, y) =>
      b > 200 && r < 170 && x > box.x - 4 && x < box.x + box.width + 4 && y > box.y && y < box.y + box.height;
    const drawn = await game.find(isWall);
    await release();
    const live = await game.find(isWall);
    for (const side of ['left', 'top', 'right', 'bottom'])
      assert.ok(Math.abs(drawn[side] - live[side]) <= 1, `${side}: ${drawn[side]}, ${live[side]}`);
    assert.equal(await page.locator('#first-board').count(), 0);
  });
}

test('a key that is pressed meanwhile starts the game, under the strict policy too', async (t) => {
  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/hosting.md', 'utf8'));
  const { site: address } = await host(t, { headers: () => ({ 'Content-Security-Policy': policy }) });
  for (const [fragment, key, hasBegun] of [
    ['', 'ArrowLeft', (state) => state.score > 0],
    ['#game=maze', 'd', (state) => state.steps === 1],
  ]) {
    const page = await newPage({ sites: [address] });
    const release = await holdProgram(page, address + fragment);
    assert.equal(await page.isVisible('#first-board'), fragment === '');
    await page.keyboard.press(key);
    await release();
    const game = new Game(page);
    await game.ticks(40);
    assert.ok(hasBegun(await game.state()));
  }
});

test('a later visit, which may show another board, never shows it', async () => {
  const game = await Game.at(await newPage(), '#game=maze');
  await game.press('ArrowRight', 30);
  const page = await game.page.context().newPage();
  await holdProgram(page, site);
  assert.equal(await page.isVisible('#first-board'), false);
  await page.keyboard.press('ArrowLeft');
  assert.equal(await page.getAttribute('html', 'data-key'), null, 'no key is kept for a game that is not seen');
});
