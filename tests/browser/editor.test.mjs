import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { open } from './harness.mjs';

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

test('a draft is downloaded, and opened by its link in a fresh profile', async () => {
  const game = await open('#game=maze', clipboard);
  await game.open('3 4\n.X..\n.X..\nS.T.');
  await game.keys('l');
  const { draft } = await game.choose('Editor');
  assert.equal(draft, '3 4\n.X..\n.X..\nS.T.\n');

  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press('f')]);
  const [checked] = gridcade(['check', '--json', await download.path()], { preset: 'native' }).lines;
  assert.deepEqual([checked.ok, checked.par, readFileSync(await download.path(), 'utf8')], [true, 2, draft]);

  const friend = await open(new URL(await game.copied(() => game.press('c'))).hash);
  assert.match(await friend.replay(), /\|3 4\n\|\.X\.\.\n\|\.X\.\.\n\|S\.T\.\n/);
});

test('the mouse paints both sides and erases, each stroke is undone whole, and the draft survives a reload', async () => {
  const game = await open('#seed=1', { width: 1000, height: 600 });
  await game.keys('e Escape');
  await game.choose('Clear');
  const blank = (await game.keys('b')).draft;
  const { mouse } = game.page;
  await mouse.move(330, 200);
  await mouse.down();
  await mouse.move(330, 320);
  await mouse.up();
  const { draft } = await game.state();
  const painted = draft.split('\n').filter((row) => /\.%\./.test(row));
  assert.ok(painted.length >= 4 && painted.every((row) => row === [...row].reverse().join('')), draft);
  await mouse.click(330, 200, { button: 'right' });
  assert.equal((await game.state()).draft.split('%').length, draft.split('%').length - 2);
  assert.equal((await game.keys('u Control+z')).draft, blank);
  await game.keys('i');
  assert.equal((await game.reload()).draft, draft);
});

test('two fingers zoom without painting, and the editor starts from a generated map', async () => {
  const game = await open('#seed=1', { width: 360, height: 640, hasTouch: true });
  const { draft } = await game.keys('e');
  const walls = async () => (await game.find((r, g, b, x, y) => y > 100 && y < 400 && b > 240 && r < 170)).left;
  const before = await walls();
  const pinched = await game.touch(
    [[160, 250]],
    [
      [160, 250],
      [200, 250],
    ],
    [
      [130, 250],
      [230, 250],
    ],
  );
  await game.ticks(40);
  assert.equal(pinched.draft, draft);
  assert.ok(before > 15 && (await walls()) < 3);
  await game.keys('Escape');
  const generated = (await game.choose('Generate')).draft;
  assert.notEqual(generated, draft);
  assert.equal(gridcade('check -', { input: generated, preset: 'native' }).status, 0);
});
