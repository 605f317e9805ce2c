// Daily games, races and the overlay.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { Game, native, newPage, open, site, withoutPageFields } from './harness.mjs';

const recorded = (flags) => gridcade(`run ${flags} --record -`, { preset: 'native' }).stdout;

test('the daily game goes by the UTC date, whatever the time zone', async () => {
  const page = await newPage({ timezoneId: 'Pacific/Auckland' });
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-03-01T23:59:00Z')));
  const game = await Game.at(page, '#daily=today');
  assert.deepEqual(withoutPageFields(await game.state()), native('arcade --daily 2027-03-01 --inputs -')[0]);
});

test("a daily game's result is copied with a short link to the same game", async () => {
  const game = await open('#daily=2026-12-25', { permissions: ['clipboard-read', 'clipboard-write'] });
  const over = await game.press('ArrowLeft', 60 * 120);
  assert.equal(over.status, 'lost');
  const [title, squares, result, tries, link] = (await game.copied(() => game.choose('Share result'))).split('\n');
  assert.deepEqual(
    [title, squares, result, tries],
    [
      'Gridcade · Daily PacMan, 25\u00a0December',
      '🟥⬜⬜⬜⬜⬜',
      `${over.score} points · Ahead of 0 of 5 bots`,
      '1 try',
    ],
  );
  assert.equal(link, `${site}#game=arcade&daily=2026-12-25&beat=${over.score}`);
  assert.ok(link.length < 100);
});

test("a friend's replay is raced on its map and seed, drawn beside the player, with the lead", async () => {
  const game = await open('#seed=1');
  await game.open(recorded('arcade --seed 9 --bot smart --ticks 900'));
  const start = await game.keys('k');
  assert.deepEqual([start.seed, start.tick, start.lead, start.practice], [9, 0, 0, false]);
  const { score, lead } = await game.press('ArrowUp', 240);
  assert.equal(lead, score - native('arcade --seed 9 --bot smart --ticks 240')[0].score);
  assert.ok(lead < 0);
  assert.equal((await game.reload()).lead, lead);
  await game.keys('Space');
  const isRival = (r, g, b, x, y) => y > 36 && y < 480 && r < 60 && g > 100 && g < 160 && b > 130 && b < 190;
  const racing = await game.find(isRival);
  await game.open(await game.replay());
  const alone = await game.find(isRival);
  assert.ok(racing.count > alone.count + 100, `${racing.count} against ${alone.count}`);
});

test('the overlay is drawn', async () => {
  const game = await open('#seed=1');
  await game.press('ArrowLeft', 120);
  await game.keys('v');
  const isLit = (r, g, b) => r > 40 && r < 70 && r > g + 12 && b < 70;
  const plain = await game.find(isLit);
  assert.equal((await game.keys('x')).practice, false);
  assert.equal((await game.choose('Show it')).practice, true);
  assert.ok((await game.find(isLit)).count > plain.count + 500);
});
