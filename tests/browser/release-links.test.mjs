// The first release's links and replays still show what they showed then. A state may gain fields.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { open } from './harness.mjs';
import { narrowed, readReleased, releaseFolder } from './released.mjs';

const links = JSON.parse(readReleased('links.json'));
const isReplay = ({ fragment }) => fragment.startsWith('#replay=');

/** A link is unpacked in the browser's own time, so the state is given a while to come. */
async function assertShows(game, { name, state }) {
  const shown = async () => narrowed(await game.state(), state);
  const deadline = Date.now() + 5000;
  while (!isDeepStrictEqual(await shown(), state) && Date.now() < deadline) await game.ticks(1);
  assert.deepEqual({ [name]: await shown() }, { [name]: state });
}

/** Loads the page with the first link, and puts the others into its address, which is much quicker. */
async function followAll([first, ...others]) {
  const game = await open(first.fragment);
  await assertShows(game, first);
  for (const link of others) {
    await game.page.evaluate((fragment) => (location.hash = fragment), link.fragment);
    await assertShows(game, link);
  }
}

test("the first release's replay links open", () => followAll(links.filter(isReplay)));

test("the first release's addresses start the same games", () =>
  followAll(links.filter((link) => !isReplay(link) && !link.random)));

// These take what they leave open from the game before, so each needs a fresh profile.
test("the first release's map links and addresses without a seed open", async () => {
  for (const link of links.filter((each) => each.random)) await followAll([link]);
});

test("the first release's replays and position log open as files", async () => {
  const game = await open();
  for (const file of readdirSync(`${releaseFolder}/replays`)) {
    const text = readReleased(`replays/${file}`);
    const { ok, errors } = await game.open(text, file);
    assert.ok(ok, `${file}: ${errors[0]?.message}`);
    await assertShows(game, { name: file, state: links.find((link) => link.text === text).state });
  }
});
