// Each release's links, replays and tasks still show what they showed then. A state may gain fields.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { Game, newPage, open } from './harness.mjs';
import { narrowed, readReleased, releasedJson, releases, releasesFolder } from './released.mjs';

const isReplay = ({ fragment }) => /[#&]replay=/.test(fragment);

/** A link is unpacked in the browser's own time, so the state is given a while to come. */
async function assertShows(game, { name, state }) {
  const shown = async () => narrowed(await game.state(), state);
  const deadline = Date.now() + 5000;
  while (!isDeepStrictEqual(await shown(), state) && Date.now() < deadline) await game.ticks(1);
  assert.deepEqual({ [name]: await shown() }, { [name]: state });
}

/** Loads the page with the first link, and puts the others into its address, which is much quicker. */
async function followAll([first, ...others]) {
  const page = await newPage();
  // No daily game among the links is of a later date, which would make it practice.
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-03-01T12:00:00Z')));
  const game = await Game.at(page, first.fragment);
  await assertShows(game, first);
  for (const link of others) {
    await game.page.evaluate((fragment) => (location.hash = fragment), link.fragment);
    await assertShows(game, link);
  }
}

for (const release of releases) {
  const links = releasedJson(`${release}/links.json`);

  test(`the replay links of release ${release} open`, () => followAll(links.filter(isReplay)));

  test(`the addresses of release ${release} start the same games`, () =>
    followAll(links.filter((link) => !isReplay(link) && !link.random)));

  // These take what they leave open from the game before, so each needs a fresh profile.
  test(`the map links of release ${release}, and its addresses without a seed, open`, async () => {
    for (const link of links.filter((each) => each.random)) await followAll([link]);
  });

  test(`the replays and the position log of release ${release} open as files`, async () => {
    const game = await open();
    for (const file of readdirSync(`${releasesFolder}/${release}/replays`)) {
      const text = readReleased(`${release}/replays/${file}`);
      const { ok, errors } = await game.open(text, file);
      assert.ok(ok, `${file}: ${errors[0]?.message}`);
      await assertShows(game, { name: file, state: links.find((link) => link.text === text).state });
    }
  });
}

for (const { file, title, fragment, pupil, replay } of releasedJson('2/tasks.json')) {
  test(`the link to 2/${file} starts the same game`, async () => {
    const game = await open(fragment);
    assert.equal(await game.heading(), title);
    await game.page.keyboard.insertText(pupil);
    await game.keys('Enter');
    assert.equal(await game.replay(), replay);
  });
}
