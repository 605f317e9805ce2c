import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exposeMemory } from '../../bench/memory.mjs';
import { Game, newPage, open, site } from './harness.mjs';

/** The rows but for those that only say what was shown last, and when. */
const items = async (game) => (await game.stored()).filter(([key]) => !key.startsWith('current/'));

async function win(game, map = '1 2\nST') {
  await game.open(map);
  assert.equal((await game.press('ArrowRight', 70)).status, 'won');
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
  await game.page.waitForURL(/#at=0&replay=/);
  const link = new URL(game.page.url()).hash;
  const tab = await game.newTab();
  await tab.press('r');
  const own = await tab.press('ArrowRight', 30);

  await tab.page.evaluate((hash) => (location.hash = hash), link);
  await tab.page.waitForFunction(() => window.gridcade.state().watching, null, { polling: 20 });
  await tab.page.goBack();
  await tab.page.waitForFunction(() => !window.gridcade.state().watching, null, { polling: 20 });
  assert.equal((await tab.state()).hash, own.hash);
  const { watching, tick } = await (await game.newTab(link)).state();
  assert.deepEqual([watching, tick], [true, 0]);
});

test("a reload brings back this tab's game, whatever another tab has stored since", async () => {
  const one = await open('#seed=3&level=7');
  const own = await one.press('ArrowLeft', 60);
  await one.press('Space');
  const other = await one.newTab();
  await other.keys('l');
  const { seed, level } = await other.choose('The three boards');
  assert.ok(seed !== 3 && level === 1, "the address's seed and level hold only for its own game");
  await other.press('ArrowRight', 10);
  await other.press('Space');
  assert.deepEqual(await one.reload(), { ...own, paused: true });
  assert.equal((await one.press('r')).seed, 3);
});

test('everything is exported as one file, erased, and imported again', async () => {
  const game = await open('#game=maze');
  await win(game);
  await game.press('h');
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose('Export')]);
  const before = await items(game);
  await game.choose('Erase all');
  assert.equal(await game.heading(), 'ERASE EVERYTHING?');
  await game.choose('Erase all');
  assert.deepEqual(await game.stored(), []);

  await game.press('h');
  const chooser = await game.fileChooser(() => game.choose('Import'));
  await chooser.setFiles(await download.path());
  await game.until(() => /Imported/.test(document.body.textContent));
  assert.deepEqual(await items(game), before);
  assert.equal((await game.state()).status, 'won');
});

async function assertPlaysUnsaved(game) {
  assert.doesNotMatch(await game.spoken(), /Not saved/);
  await win(game);
  assert.match(await game.spoken(), /Not saved, as the browser's storage is blocked or full: your games, your maps\./);
  await game.press('h');
  await game.choose('Show: Finished');
  assert.match(await game.dialog.textContent(), /test\.txt.*Not saved/s);
  assert.match(await game.page.evaluate(() => window.gridcade.exportData()), /^\|status won$/m);
}

test('with storage blocked, play goes on and the page says what is not saved', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await assertPlaysUnsaved(await Game.at(page, '#game=maze'));
});

test('with storage full, play goes on, the page says what is not saved, and saves it once there is room', async () => {
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${site}NOTICES.txt`);
  const { origin } = new URL(site);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const game = await Game.at(page, '#game=maze');
  await assertPlaysUnsaved(game);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await game.keys('Escape r');
  assert.match((await game.stored('game/')).join(), /^status won$/m);
});

test('garbled games are left untouched, and the page says so and goes on storing', async () => {
  const game = await open('#game=maze');
  await win(game);
  await game.reload();
  const garbled = (await game.stored('body/')).map(([key, value]) => [key, `${value.slice(0, 30)}\0\ud800`]);
  await game.page.evaluate(async (rows) => {
    const opening = indexedDB.open('gridcade');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('entries', 'readwrite');
    for (const [key, value] of rows) transaction.objectStore('entries').put({ key, value });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, garbled);
  assert.equal((await game.reload()).tick, 0);
  assert.match(await game.spoken(), /Some stored data is damaged/);
  await win(game, '1 3\nST.');
  assert.equal((await game.reload()).status, 'won');
  for (const row of garbled) assert.deepEqual(await game.stored(row[0]), [row]);
});

test('exportData() gives all that a fresh profile needs', async () => {
  const game = await open('#game=maze');
  await win(game);
  const { draft } = await game.keys('e ArrowRight Space');
  const text = await game.page.evaluate(() => window.gridcade.exportData());
  const fresh = await open('');
  assert.deepEqual(await fresh.open(text), { ok: true, warnings: [], errors: [] });
  assert.deepEqual(await items(fresh), await items(game));
  assert.equal((await fresh.keys('2 e')).draft, draft);
});

test('a copied game is gone after Erase and a reload, from the address too', async () => {
  const game = await open('#daily=2026-12-25', { permissions: ['clipboard-read', 'clipboard-write'] });
  await game.press('ArrowLeft', 60 * 120);
  await game.copied(() => game.press('c'));
  assert.match(game.page.url(), /&replay=/);
  await game.press('h');
  await game.choose('Erase all');
  await game.choose('Erase all');
  const { tick, watching } = await game.reload();
  assert.deepEqual([tick, watching, game.page.url()], [0, false, site]);
  assert.deepEqual(await game.stored(), []);
  assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage)), []);
});

test('the browser is asked to keep the data once there is some, and the player is warned until it agrees', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    window.requests = [];
    navigator.storage.persist = () => new Promise((answer) => window.requests.push(answer));
  });
  const game = await Game.at(page, '#seed=1');
  const requests = () => page.evaluate(() => window.requests.length);
  assert.equal(await requests(), 0);
  await game.keys('ArrowLeft h');
  assert.equal(await requests(), 1);
  assert.match(await game.dialog.textContent(), /has not promised to keep/);
  await page.evaluate(() => window.requests[0](true));
  await game.keys('Escape h');
  assert.doesNotMatch(await game.dialog.textContent(), /has not promised to keep/);
  assert.equal(await requests(), 1);
});

test('a file that is over its limit is refused unread, with no room made for it', async () => {
  const page = await newPage();
  await page.addInitScript(exposeMemory);
  const game = await Game.at(page, '');
  const refuse = async ([start, megabytes]) => {
    let read = 0;
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      read += this.size;
      return arrayBuffer.call(this);
    };
    const megabyte = new Blob([' '.repeat(2 ** 20)]);
    const { errors } = await window.gridcade.open(new Blob([start, ...Array(megabytes).fill(megabyte)]));
    return [errors[0].message, read, window.memory.buffer.byteLength];
  };
  for (const file of [
    ['Gridcade replay 1\n', 32],
    ['Gridcade data 2\n', 256],
  ]) {
    const [message, read, memory] = await game.page.evaluate(refuse, file);
    assert.match(message, new RegExp(`over the limit of ${file[1]} MB`));
    assert.ok(read < 1000, `${read} bytes`);
    assert.ok(memory < file[1] * 2 ** 20, `${memory} bytes of memory`);
  }
});
