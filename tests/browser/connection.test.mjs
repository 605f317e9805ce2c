// A database that fails for a while is opened again, and gets what was not saved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage } from './harness.mjs';

/** Runs in the page. `faults.connections` are the open ones, and the next `faults.opens` tries to open one fail. */
function installFaults(opens) {
  const faults = (window.faults = { opens, connections: [], losesNextWrite: false });
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...args) {
    if (faults.opens-- > 0) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    const request = open.apply(this, args);
    request.addEventListener('success', () => faults.connections.push(request.result));
    return request;
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    if (faults.losesNextWrite && row.key.startsWith('game/')) {
      faults.losesNextWrite = false;
      this.transaction.db.close();
      this.transaction.abort();
    }
    return put.call(this, row);
  };
}

async function openWithFaults(opens = 0) {
  const page = await newPage();
  await page.addInitScript(installFaults, opens);
  return Game.at(page, '#game=mosaic&seed=1');
}

/** Closing a connection fires no `close` event. */
const loseConnection = (game) => game.page.evaluate(() => window.faults.connections.forEach((each) => each.close()));

/** With no further move, and so no further change to save. */
async function assertSavedSoon(game) {
  for (let tries = 0; tries < 100 && (await game.stored('game/')).length === 0; tries++)
    await game.page.waitForTimeout(100);
  assert.match((await game.stored('game/')).join(), /^ticks 1$/m);
}

test('a database that fails to open once is opened again', async () => {
  const game = await openWithFaults(1);
  await game.press('Enter');
  await assertSavedSoon(game);
  assert.doesNotMatch(await game.spoken(), /Not saved/);
});

test('a connection that is lost with no event is opened again', async () => {
  const game = await openWithFaults();
  await loseConnection(game);
  await game.press('Enter');
  await assertSavedSoon(game);
  assert.doesNotMatch(await game.spoken(), /Not saved/);
});

test('a write during which the connection is lost is made again', async () => {
  const game = await openWithFaults();
  await game.page.evaluate(() => (window.faults.losesNextWrite = true));
  await game.press('Enter');
  await assertSavedSoon(game);
  assert.equal(await game.page.evaluate(() => window.faults.losesNextWrite), false);
});

test('what was not saved while the database was away is saved when it is back', async () => {
  const game = await openWithFaults();
  await game.page.evaluate(() => (window.faults.opens = Infinity));
  await loseConnection(game);
  await game.press('Enter', 10);
  await game.until(() => /Not saved/.test(document.body.textContent));
  await game.page.evaluate(() => (window.faults.opens = 0));
  await assertSavedSoon(game);
});
