// Daily, endless and classic games, races and practice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { Game, arrow, native, newPage, open, withoutPageFields } from './harness.mjs';

const recorded = (flags) => gridcade(`run ${flags} --record -`, { preset: 'native' }).stdout;

/** Presses a recorded game's keys on their ticks. */
async function playLike(game, replay) {
  const commands = [...replay.matchAll(/^(\d+) (\w+)$/gm)];
  for (const [index, [, tick, command]] of commands.entries()) {
    await game.page.keyboard.press(command === 'wait' ? '.' : arrow(command));
    await game.ticks((commands[index + 1]?.[1] ?? Number(tick) + 90) - tick);
  }
  return game.state();
}

test("the daily games go by the UTC date, are the tool's, and stay themselves through a restart and a reload", async () => {
  const page = await newPage({ timezoneId: 'Pacific/Auckland' });
  await page.addInitScript(() => (Date.now = () => Date.parse('2027-03-01T23:59:00Z')));
  const game = await Game.at(page, '');
  for (const [tab, name] of [
    ['1', 'arcade'],
    ['2', 'maze'],
    ['3', 'mosaic'],
  ]) {
    const [expected] = native(`${name} --daily 2027-03-01 --bot random --ticks 0`);
    assert.deepEqual(withoutPageFields(await game.keys(tab, 't')), expected);
    await game.keys('ArrowLeft Enter');
    await game.reload();
    assert.equal((await game.keys('r')).hash, expected.hash);
  }
});

test("a daily game's result is copied with a link that opens its replay", async () => {
  const game = await open('#daily=2026-12-25', { permissions: ['clipboard-read', 'clipboard-write'] });
  const over = await game.press('ArrowLeft', 60 * 120);
  assert.equal(over.status, 'lost');
  const [line, link] = (await game.copied(() => game.choose('Copy result'))).split('\n');
  assert.equal(line, `Gridcade · PacMan · Daily game 2026-12-25: ${over.score} points`);
  assert.equal((await (await open(new URL(link).hash)).state()).hash, over.hash);
});

test('classic rules and the endless game are chosen in the list of maps, and record, seek and verify', async () => {
  const game = await open('#seed=3');
  await game.press('l');
  await game.choose('Rules: classic');
  await game.choose('Endless');
  await game.press('ArrowLeft', 600);
  const states = native('arcade --seed 3 --rules classic --endless --inputs - --ticks 600 --trace', '0 left');
  assert.deepEqual(gridcade('verify -', { input: await game.replay(), preset: 'native' }).lines, [states[600]]);
  await game.page.evaluate(() => window.gridcade.seek(421));
  assert.deepEqual(withoutPageFields(await game.state()), states[421]);
});

test('an endless maze goes on to a new one after a win, and keeps it for another try', async () => {
  const game = await open('#game=maze&endless=yes&seed=2&deaths=off');
  assert.equal((await playLike(game, recorded('maze --endless --seed 2 --deaths off --bot smart'))).status, 'won');
  const [second] = native('maze --endless --seed 2 --deaths off --depth 2 --bot smart --ticks 0');
  assert.equal((await game.choose('Next map')).hash, second.hash);
  await game.keys('.');
  await game.reload();
  assert.equal((await game.keys('r')).hash, second.hash);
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
  const racing = await game.find((r, g, b) => r < 60 && g > 100 && g < 160 && b > 130 && b < 190);
  await game.open(await game.replay());
  const alone = await game.find((r, g, b) => r < 60 && g > 100 && g < 160 && b > 130 && b < 190);
  assert.ok(racing.count > alone.count + 100, `${racing.count} against ${alone.count}`);
});

test("a race or a daily game leaves the player's own options alone, and an option costs no life", async () => {
  const game = await open('#rules=classic');
  await game.open(recorded('arcade --deaths off --bot smart --ticks 60'));
  await game.keys('k t l');
  await game.choose('The three boards');
  assert.match(await game.replay(), /option rules classic\noption deaths on\npractice no/);

  await game.keys('2 l');
  await game.choose('Endless');
  await game.keys('. p');
  await game.choose('Deaths: off');
  await game.keys('Escape . Space');
  assert.match((await game.stored('playing/maze'))[0][1], /^lives 3$/m);
});

test('your best run can be raced, once there is one', async () => {
  const game = await open('#game=maze');
  await game.open('1 5\nS.K.T');
  assert.equal((await game.keys('k')).lead, undefined);
  assert.match(await game.spoken(), /no best run/);
  for (let step = 0; step < 4; step++) await game.press('ArrowRight', 30);
  await game.ticks(60);
  await game.keys('k');
  await game.press('ArrowRight', 11);
  assert.equal((await game.press('ArrowRight', 11)).lead, 1);
  await game.press('ArrowRight', 11);
  await game.press('ArrowRight', 90);
  assert.match(await game.spoken(), /You have won the race/);
});

test('a later level, no deaths, slow motion and the overlay each work, and make a game practice', async () => {
  const game = await open('#seed=1');
  const practise = async (...choices) => {
    await game.press('p');
    for (const choice of choices) await game.choose(choice);
    return game.keys('Escape r');
  };
  assert.deepEqual(await practise('Level: +10').then(({ level, practice }) => [level, practice]), [11, true]);
  assert.equal((await practise('Level: −10', 'Deaths: off')).practice, true);
  assert.equal((await game.press('ArrowLeft', 60 * 120)).lives, 3);

  await practise('Deaths: on', 'Game speed: 50%');
  const slow = await game.press('ArrowLeft', 120);
  assert.deepEqual([Math.abs(slow.tick - 60) <= 1, slow.practice], [true, true]);

  await practise('Game speed: 100%');
  assert.equal((await game.press('ArrowLeft', 120)).practice, false);
  await game.keys('v');
  const isLit = (r, g, b) => r > 40 && r < 70 && r > g + 12 && b < 70;
  const plain = await game.find(isLit);
  assert.equal((await game.keys('x')).practice, true);
  assert.ok((await game.find(isLit)).count > plain.count + 500);
});
