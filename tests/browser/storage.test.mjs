import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, newPage, open } from './harness.mjs';

async function win(game, map = '1 2\nST') {
  await game.open(map);
  assert.equal((await game.press('ArrowRight', 70)).status, 'won');
}

/** Whether the line of news is up: gold on the raised colour, along the bottom. */
async function hasNews(game) {
  return (await game.find((r, g, b, x, y) => y > 590 && x < 10 && r === 0x1d && g === 0x22 && b === 0x47)).count > 0;
}

test('the games in progress survive a reload and a closed tab, paused, and win over the old address', async () => {
  const game = await open('#seed=1');
  const arcade = await game.press('ArrowLeft', 100);
  await game.press('2');
  const maze = await game.press('ArrowRight', 25);
  assert.deepEqual(await game.reload(), { ...maze, paused: true });
  assert.deepEqual(await game.press('1'), { ...arcade, paused: true });

  const later = await game.press('ArrowRight', 20);
  const context = game.page.context();
  await game.page.goto('about:blank');
  await game.page.close();
  assert.deepEqual(await (await Game.at(await context.newPage(), '')).state(), { ...later, paused: true });
});

test('a link opens in a new tab of the same browser, and Back returns to the game in progress', async () => {
  const game = await open('');
  await game.press('ArrowLeft', 60);
  await game.press('c', 0);
  await game.page.waitForURL(/#replay=/);
  const link = new URL(game.page.url()).hash;
  const tab = await Game.at(await game.page.context().newPage(), '');
  await tab.press('r');
  const own = await tab.press('ArrowRight', 30);

  await tab.page.evaluate((hash) => (location.hash = hash), link);
  await tab.page.waitForFunction(() => window.gridcade.state().watching, null, { polling: 20 });
  await tab.page.goBack();
  await tab.page.waitForFunction(() => !window.gridcade.state().watching, null, { polling: 20 });
  assert.equal((await tab.state()).hash, own.hash);
  const { watching, tick } = await (await Game.at(await game.page.context().newPage(), link)).state();
  assert.deepEqual([watching, tick], [true, 60]);
});

test("a reload brings back this tab's game, whatever another tab has stored since", async () => {
  const one = await open('#seed=3&level=7');
  const own = await one.press('ArrowLeft', 60);
  await one.press('Space');
  const other = await Game.at(await one.page.context().newPage(), '');
  const { seed, level } = await other.press('r');
  assert.ok(seed !== 3 && level === 1, "the address's seed and level hold only under that address");
  await other.press('ArrowRight', 10);
  await other.press('Space');
  assert.deepEqual(await one.reload(), { ...own, paused: true });
  assert.equal((await one.press('r')).seed, 3);
});

test('everything is exported as one file, erased, and imported again', async () => {
  const game = await open('#game=maze');
  await win(game);
  await game.press('h', 20);
  const footer =
    (await game.find((r, g, b, x, y) => x > 300 && x < 310 && y < 560 && r === 0x1d && g === 0x22 && b === 0x47))
      .bottom - 10;
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.click(320, footer)]);
  const before = await game.stored('');
  await game.click(640, footer, 20);
  const keep = await game.mainButton();
  await game.click(480, keep.y);
  assert.deepEqual(await game.stored(''), []);

  assert.equal((await game.open(readFileSync(await download.path(), 'utf8'))).ok, true);
  assert.deepEqual(await game.stored(''), before);
  assert.equal((await game.state()).status, 'won');
});

test('with storage blocked or full, the games still play and the page says so', async () => {
  const refuse = {
    blocked: () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      }),
    full: () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  };
  for (const script of Object.values(refuse)) {
    const page = await newPage();
    await page.addInitScript(script);
    const game = await Game.at(page, '#game=maze');
    assert.equal(await hasNews(game), false);
    await win(game);
    assert.equal(await hasNews(game), true);
  }
});

test('garbled entries are set aside and never overwritten, and the page goes on storing', async () => {
  const game = await open('#game=maze');
  await win(game);
  await game.reload();
  const garbled = await game.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = `${localStorage[key].slice(0, 30)}\0\ud800`;
    return Object.keys(localStorage);
  });
  assert.equal((await game.reload()).tick, 0);
  assert.equal(await hasNews(game), true);
  await win(game);
  assert.equal((await game.reload()).status, 'won');
  assert.ok(await game.page.evaluate((keys) => keys.every((key) => localStorage[key].length === 32), garbled));
});
