import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { gridcade } from '../tool/tool.mjs';
import { native, open, withoutPageFields } from './harness.mjs';

const example = '6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -\n';
const wide = { width: 1000, height: 560 };

/** A bot's whole game, as lists of slot, q, r and turns, and its last state. */
function botGame(flags) {
  const replay = gridcade(`run mosaic ${flags} --record -`, { preset: 'native' }).stdout;
  const moves = [...replay.matchAll(/^\d+ place (.*)/gm)].map(([, move]) => move.split(' ').map(Number));
  return { moves, last: native(`mosaic ${flags}`)[0] };
}

/** Where the cells and the hand are, told from a new game's picture: its white cursor, and its picked tile's frame. */
async function survey(game) {
  await game.press('0', 60); // the whole board, so that the view stays still
  const { width, height } = game.page.viewportSize();
  const isMiddle = (x, y) => Math.abs(x / width - 0.45) < 0.17 && Math.abs(y / height - 0.45) < 0.14;
  const cursor = await game.find((r, g, b, x, y) => Math.min(r, g, b) > 150 && Math.abs(r - b) < 12 && isMiddle(x, y));
  let run = 0;
  const frame = await game.find((r, g, b) => (run = r === 0xff && g === 0xd8 && b === 0x3d ? run + 1 : 0) > 44);
  const pitch = cursor.right - cursor.left;
  return {
    cell: (q, r) => [cursor.x + pitch * (q + r / 2), cursor.y + pitch * 0.866 * r],
    slot: (index) => [frame.right - 20 + index * (frame.bottom - frame.top + 4), frame.y],
  };
}

test('a whole game by mouse, picking and dragging, and turning by wheel and right click', async () => {
  const game = await open('#game=mosaic&seed=4', wide);
  const { mouse } = game.page;
  const { cell, slot } = await survey(game);
  const { moves, last } = botGame('--seed 4 --bot random');
  let picked = 0;
  for (const [index, [wanted, q, r, turns]] of moves.entries()) {
    picked = Math.min(picked, moves.length - index - 1);
    if (wanted !== picked) await mouse.click(...slot((picked = wanted)));
    await mouse.move(...cell(q, r));
    for (let turn = 0; turn < turns; turn++) {
      if (index % 2) await mouse.click(...cell(q, r), { button: 'right' });
      else await game.wheel(100);
    }
    if (index % 3 === 0) await mouse.move(...slot(wanted));
    await mouse.down();
    await mouse.move(...cell(q, r));
    await mouse.up();
  }
  await game.ticks(240);
  assert.deepEqual(withoutPageFields(await game.state()), last);
  assert.equal(await game.heading(), 'OUT OF TILES');
  assert.equal((await game.stored('rank/')).length, 1);
});

test('a chain sounds as a rising phrase, and brings in more music', async () => {
  const game = await open('#game=mosaic');
  assert.equal((await game.open(example)).ok, true);
  await game.keys('Enter ArrowUp ArrowRight Enter ArrowDown Enter ArrowUp ArrowLeft');
  await game.page.evaluate(() => (window.spy.started.length = 0));
  assert.equal((await game.press('Enter')).score, 137);

  const notes = await game.page.evaluate(() =>
    window.spy.started.filter(({ seconds }) => Math.abs(seconds - 0.6) < 0.01),
  );
  assert.ok(notes.length === 2 && notes[1].pitch > notes[0].pitch && notes[1].when > notes[0].when, 'a rising phrase');
  await game.until(() => window.spy.bars >= 3);
  await game.ticks(300);
  // A tip comes once the database has said that it is new.
  while ((await game.stored('seen/gold')).length === 0) await game.ticks(1);
  await game.ticks(2);
  assert.equal(await game.ticks(30), 0, 'no frames while it waits');
});

test('by touch, one tap previews and a second places, and a tile can be dragged', async () => {
  const game = await open('#game=mosaic&seed=1', { width: 360, height: 640, hasTouch: true });
  const { cell, slot } = await survey(game);
  const { hand } = await game.state();
  assert.equal((await game.touch([cell(1, 0)])).tick, 0);
  await game.touch([slot(0)]);
  const { board } = await game.touch([cell(1, 0)]);
  assert.deepEqual(board, [
    { q: 1, r: 0, stable: false, corners: [hand[0].corners[5], ...hand[0].corners.slice(0, 5)] },
  ]);
  const dragged = await game.touch([slot(1)], [cell(0, 1)], [cell(-1, 0)]);
  assert.deepEqual(dragged.board.find(({ q }) => q !== 1).corners, hand[2].corners);
});

test('a newcomer who clicks the tab lights a triangle with one more click', async () => {
  const game = await open('', wide);
  await game.click(100, 159, 60);
  const green = await game.find((r, g, b, x) => r < 110 && g > 230 && b > 170 && x > 220 && x < 700);
  assert.equal((await game.click(green.x, green.top + 50, 120)).score, 10);
  assert.equal(await game.heading(), 'SOLVED');
});

test('a finished mosaic is saved as a picture of lit glass', async () => {
  const game = await open('#game=mosaic&seed=7&supply=6', wide);
  while ((await game.state()).status !== 'finished') await game.keys('g Enter');
  await game.ticks(300);
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose('Save picture')]);
  assert.equal(download.suggestedFilename(), 'gridcade-mosaic-7.png');
  const { width, data } = PNG.sync.read(readFileSync(await download.path()));
  const count = (colour) => new Uint32Array(new Uint8Array(data).buffer).filter((pixel) => pixel === colour).length;
  assert.ok(width >= 1500);
  assert.ok(count(0xff9ae31f) > 5000, 'green glass');
  assert.ok(count(0xfffffdfd) > 5000, "the results' white discs");
});

test("the day's puzzle is the tool's, and its result goes to the share sheet", async () => {
  const game = await open('#game=mosaic&puzzle=2026-01-05', wide);
  const file = gridcade('generate mosaic --daily 2026-01-05', { preset: 'native' }).stdout;
  const [{ hash }] = native('mosaic --tiles - --bot smart --ticks 0 --seed 20260105', file);
  assert.equal((await game.state()).hash, hash);
  await game.page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await game.keys('g g g Enter g g g Enter');
  await game.ticks(300);
  await game.choose('Share result');
  await game.until(() => window.shared);
  assert.match(
    await game.page.evaluate(() => window.shared),
    /\n🟥🟧🟨🟩🟦🟪\n.*dist\/#game=mosaic&puzzle=2026-01-05$/s,
  );

  const picture = await game.page.getAttribute('meta[property="og:image"]', 'content');
  assert.equal(PNG.sync.read(readFileSync(`dist/${picture}`)).width, 1200);
});
