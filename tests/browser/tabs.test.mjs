// Tabs that share one profile, and tabs that end without warning.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firstFrame } from '../../scripts/driven-clock.mjs';
import { open, site } from './harness.mjs';

const small = { width: 400, height: 400 };

/** Lays Mathmosaic's tiles where its hint says. */
async function lay(game, count) {
  for (let move = 0; move < count; move++) {
    await game.page.keyboard.press('g');
    await game.page.keyboard.press('Enter');
  }
  return game.state();
}

/** A page's timers fire in their order, so the program's come first however slow the machine is. */
async function letTwoSecondsPass(game) {
  await game.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 2000)));
  await game.pass(0);
}

/** Keeps every other tab from the database, until the function that it returns is called. */
async function holdDatabase(context) {
  const page = await context.newPage();
  await page.goto(`${site}NOTICES.txt`);
  await page.evaluate(async () => {
    const opening = indexedDB.open('gridcade');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction('entries', 'readwrite').objectStore('entries');
    const spin = () => (table.get('').onsuccess = spin);
    await new Promise((resolve) => (table.get('').onsuccess = () => resolve(void spin())));
  });
  return () => page.close();
}

test('a tab that is left untouched catches up with the one that played on and closed', async () => {
  const first = await open('#game=mosaic&seed=7', small);
  const { hash } = await lay(first, 7);
  await first.blur();
  await first.pass(0);
  const second = await first.newTab();
  assert.equal((await second.state()).hash, hash);
  await lay(second, 4);
  await second.blur();
  await first.until(() => window.gridcade.state().tick === 11);

  // A tab that closes has no time for the database, so its last moves are only in its journal.
  const release = await holdDatabase(first.page.context());
  const last = await lay(second, 4);
  assert.equal(last.tick, 15);
  await Promise.all([second.page.waitForEvent('close'), second.page.close({ runBeforeUnload: true })]);
  await release();

  await first.until(() => window.gridcade.state().tick === 15);
  assert.equal((await first.state()).hash, last.hash);
  assert.equal((await first.reload()).hash, last.hash);
  assert.equal((await first.stored('game/')).length, 1);
});

test('two tabs that both play one game on make two games of it', async () => {
  const first = await open('#game=mosaic&seed=7', small);
  await lay(first, 2);
  await first.blur();
  await first.pass(0);
  const second = await first.newTab();

  const release = await holdDatabase(first.page.context());
  const hashes = [(await lay(first, 1)).hash, (await lay(second, 2)).hash];
  for (const tab of [first, second]) await tab.blur();
  await release();
  for (const tab of [first, second]) await tab.pass(0);

  assert.equal((await first.stored('game/')).length, 2);
  assert.deepEqual([(await first.reload()).hash, (await second.reload()).hash], hashes);
});

test('a page that is killed has stored the move of two seconds before', async () => {
  const game = await open('#game=mosaic&seed=7', small);
  await lay(game, 1);
  await game.pass(0);
  const { hash } = await lay(game, 2);
  await letTwoSecondsPass(game);
  const devtools = await game.page.context().newCDPSession(game.page);
  devtools.send('Page.crash').catch(() => {}); // it is never answered
  await game.page.waitForEvent('crash');
  assert.equal((await (await game.newTab()).state()).hash, hash);
});

test('a reload straight after a pause loses nothing, though the database has not taken the game yet', async () => {
  const game = await open('#seed=1', small);
  await game.press('ArrowLeft', 10);
  const release = await holdDatabase(game.page.context());
  await game.page.evaluate(() => window.clock.pass(1, 60));
  await game.page.keyboard.press('Space');
  const paused = await game.state();
  await game.page.reload();
  await release();
  await firstFrame(game.page);
  await game.ticks(5);
  assert.deepEqual(await game.state(), paused);
  assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage)), [], 'the journal is cleared away');
});
