// What each release stored and exported is all still there. A state may gain fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage, site } from './harness.mjs';
import { fillIn, openClass } from './lesson.mjs';
import { narrowed, readReleased, releasedJson, releasedRows, releases } from './released.mjs';

const tabs = { arcade: '1', maze: '2', mosaic: '3' };

/** The files that hold each profile's storage, by the folder of its `profile.json`. */
const profiles = {
  1: { local: '1/local-storage.txt' },
  2: { local: '2/local-storage.txt', database: '2/database.txt' },
  '2/upgraded': { local: '1/local-storage.txt', database: '2/upgraded/database.txt' },
};

/** Runs in the page: stores the rows as the releases did. */
async function store([localRows, databaseRows]) {
  for (const [key, value] of localRows) localStorage.setItem(key, value);
  if (databaseRows.length === 0) return;
  const request = indexedDB.open('gridcade', 1);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore('entries', { keyPath: 'key' });
    for (const [key, value] of databaseRows) entries.put({ key, value });
  };
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  request.result.close();
}

async function openAt(now, { local, database } = {}) {
  const page = await newPage();
  await page.addInitScript((time) => (Date.now = () => time), Date.parse(now));
  await page.goto(`${site}NOTICES.txt`);
  await page.evaluate(
    store,
    [local, database].map((path) => (path ? releasedRows(path) : [])),
  );
  return Game.at(page, '');
}

/** The first release's player has put the editor on Y, and its `profile.json` does not say so. */
async function assertShowsProfile(game, { games, drafts, editorKey = 'y' }) {
  for (const [name, { state, replay }] of Object.entries(games)) {
    await game.keys(tabs[name]);
    // A pupil's game waits for their name.
    const [, pupil, task] = /^name (.+)\ntask (.+)$/m.exec(replay) ?? [];
    if (pupil) {
      await openClass(game, 'Your tasks', task);
      await fillIn(game, pupil);
      await game.choose('Yes, go on');
    }
    assert.deepEqual(narrowed(await game.state(), state), state);
    assert.equal(await game.replay(), replay);
  }
  for (const [name, draft] of Object.entries(drafts)) {
    assert.equal((await game.keys(tabs[name], editorKey, 'Escape')).draft, draft);
    await game.choose('Leave the editor');
  }
}

for (const [folder, storage] of Object.entries(profiles)) {
  test(`the profile of release ${folder} opens, and its local storage is taken over once`, async () => {
    const profile = releasedJson(`${folder}/profile.json`);
    const game = await openAt(profile.now, storage);
    assert.equal((await game.state()).game, profile.shown);
    await assertShowsProfile(game, profile);
    const games = await game.stored('game/');
    await game.reload();
    assert.deepEqual(await game.stored('game/'), games);
    assert.deepEqual(await game.page.evaluate(() => ({ ...localStorage })), {});
  });
}

for (const release of releases) {
  test(`the export of release ${release} imports`, async () => {
    const profile = releasedJson(`${release}/profile.json`);
    const game = await openAt(profile.now);
    assert.deepEqual(await game.open(readReleased(`${release}/export.txt`)), { ok: true, warnings: [], errors: [] });
    await assertShowsProfile(game, profile);
  });
}
