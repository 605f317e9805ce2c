import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { open } from './harness.mjs';

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

test('a map is drawn, mended, played, downloaded and opened by its link in a fresh profile', async () => {
  const game = await open('#game=maze', clipboard);
  await game.keys('e Escape');
  await game.choose('Clear');
  await game.keys('Escape');
  await game.choose('Rows: −10');
  await game.choose('Columns: −10');
  await game.choose('Columns: +1');
  assert.equal((await game.keys('Escape')).draft, '3 4\n....\n....\n....\n');
  assert.match(await game.spoken(), /no start/);

  // A wall from top to bottom, with the key held; then the start, and the target behind the wall.
  await game.keys('ArrowRight');
  await game.page.keyboard.down('Space');
  await game.keys('ArrowDown ArrowDown');
  await game.page.keyboard.up('Space');
  await game.keys('ArrowLeft 3 Space ArrowRight ArrowRight 4 Space e');
  assert.equal((await game.state()).draft, '3 4\n.X..\n.X..\nSXT.\n');
  assert.match(await game.spoken(), /target at row 3, column 3 cannot be reached/);
  assert.ok(
    (await game.find((r, g, b, x) => x > 150 && x < 570 && r > 240 && g < 100 && b < 130)).count > 500,
    'crosses',
  );

  await game.keys('ArrowLeft Backspace');
  assert.match(await game.spoken(), /Par is 2 steps/);
  await game.keys('e');
  await game.press('ArrowRight', 12);
  assert.equal((await game.press('ArrowRight', 12)).status, 'won');
  const { draft } = await game.keys('e');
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

test('the game in progress waits behind a test, also through a reload, and the draft joins no list', async () => {
  const game = await open();
  await game.press('ArrowLeft', 60);
  const { hash } = await game.keys('e');
  assert.notEqual((await game.keys('ArrowDown Space e ArrowRight')).hash, hash);
  assert.equal((await game.keys('e')).hash, hash);
  await game.keys('e ArrowRight');
  assert.equal((await game.reload()).hash, hash);
  assert.deepEqual(await game.stored('map/'), []);
});

test('a refused map is mended in the editor and saved to the list', async () => {
  const game = await open('#game=mosaic');
  await game.open('%%%%%\n% ..%\n%%%%%');
  assert.equal((await game.choose('Mend')).draft, '%%%%%\n% ..%\n%%%%%\n');
  await game.keys('5 Space Escape');
  const { game: name, dots, draft } = await game.choose('Save');
  assert.deepEqual([name, dots, draft], ['arcade', 2, undefined]);
  assert.match((await game.stored('map/'))[0][1], /%P\.\.%/);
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
