// What the first release stored and exported is all still there. A state may gain fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage, site } from './harness.mjs';
import { narrowed, readReleased } from './released.mjs';

const profile = JSON.parse(readReleased('profile.json'));
const entries = JSON.parse(readReleased('local-storage.json'));
const tabs = { arcade: '1', maze: '2', mosaic: '3' };

async function openWith(localEntries) {
  const page = await newPage();
  await page.addInitScript((now) => (Date.now = () => now), Date.parse(profile.now));
  await page.goto(`${site}NOTICES.txt`);
  await page.evaluate((given) => void Object.assign(localStorage, given), localEntries);
  return Game.at(page, '');
}

async function assertShowsProfile(game) {
  for (const [name, { state, replay }] of Object.entries(profile.games)) {
    assert.deepEqual(narrowed(await game.keys(tabs[name]), state), state);
    assert.equal(await game.replay(), replay);
  }
  for (const [name, draft] of Object.entries(profile.drafts)) {
    // This player has put the editor on Y.
    assert.equal((await game.keys(tabs[name], 'y Escape')).draft, draft);
    await game.choose('Leave the editor');
  }
}

test("the first release's profile is moved once, and its originals are removed", async () => {
  const game = await openWith(entries);
  assert.equal((await game.state()).game, profile.shown);
  await assertShowsProfile(game);
  const games = await game.stored('game/');
  await game.reload();
  assert.deepEqual(await game.stored('game/'), games);
  assert.deepEqual(await game.page.evaluate(() => ({ ...localStorage })), {});
});

test("the first release's export imports", async () => {
  const game = await openWith({});
  assert.deepEqual(await game.open(readReleased('export.txt')), { ok: true, warnings: [], errors: [] });
  await assertShowsProfile(game);
});
