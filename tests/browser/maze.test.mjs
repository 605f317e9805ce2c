import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hugeMaze } from '../../bench/huge-maze.mjs';
import { arrow, native, open, withoutPageFields } from './harness.mjs';

const isGold = (r, g, b) => r > 240 && g > 205 && b < 110;
const isPortal = (r, g, b) => r === 0x3d && g === 0xf0 && b === 0xae;

async function openMap(text, fragment = '#game=maze&seed=1', options = {}) {
  const game = await open(fragment, options);
  assert.equal((await game.open(text)).ok, true);
  return game;
}

async function drop(game, name, text) {
  const dataTransfer = await game.page.evaluateHandle(
    ([fileName, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([content], fileName));
      return data;
    },
    [name, text],
  );
  await game.page.dispatchEvent('canvas', 'drop', { dataTransfer });
}

test('the first map is won by keys, as the tool has it, and Enter goes on to the next', async () => {
  const game = await open('#game=maze&seed=1');
  const ways = 'right right down down left left down down right right right right up up up up right right'.split(' ');
  let state;
  for (const way of ways) state = await game.press(arrow(way), 10);
  assert.equal(state.status, 'won');
  const script = ways.map((way, index) => `${index * 10} ${way}`).join('\n');
  assert.deepEqual(withoutPageFields(state), native('maze --seed 1 --inputs -', script)[0]);
  await game.pass(1.5);
  assert.equal((await game.press('Enter')).hash, native('maze --seed 1 --level 13 --inputs -')[0].hash);
});

test('a map is won by mouse, zoomed and at a pixel ratio of 2; a wall says no', async () => {
  const game = await openMap('2 24\n........S.T.............\n.........X..............', undefined, {
    deviceScaleFactor: 2,
  });
  const onBoard = (matches) => game.find((r, g, b, x, y) => y > 130 && y < 500 && matches(r, g, b));
  const far = await onBoard(isGold);
  await game.page.mouse.move(400, 300);
  await game.page.mouse.wheel(0, -100);
  await game.press('+', 60);
  const player = await onBoard(isGold);
  assert.ok(player.bottom - player.top > 1.3 * (far.bottom - far.top));
  const target = await onBoard(isPortal);
  const cell = (target.x - player.x) / 2;

  assert.equal((await game.click(target.x - cell, target.y + cell)).status, 'ready');
  assert.ok((await onBoard((r, g, b) => r === 0xff && g === 0x54 && b === 0x70)).count > 50, 'a red cross');
  const { status, steps } = await game.click(target.x, target.y, 30);
  assert.deepEqual([status, steps], ['won', 2]);
});

test('a click on a ghost pauses and shows its dialog, in both games', async () => {
  const isSprig = (r, g, b) => r < 110 && g > 200 && b > 140 && b < 200;
  for (const game of [await openMap('1 9\nGXTS....G'), await open('#seed=1')]) {
    await game.press('ArrowRight', 3);
    const { width, height } = game.page.viewportSize();
    const ghost = await game.find(
      (r, g, b, x, y) => x > width * 0.5 && Math.abs(y - height * 0.5) < 60 && isSprig(r, g, b),
    );
    assert.equal((await game.click(ghost.x, ghost.y, 20)).paused, true);
    const name = game.dialog.getByRole('heading', { name: 'Sprig' });
    assert.equal(await name.evaluate((heading) => getComputedStyle(heading).color), 'rgb(61, 240, 174)');
  }
});

test('a dropped map plays in its own game, and a bad one leaves the game untouched', async () => {
  const game = await open('#seed=1');
  await drop(game, 'x.lay', '1 3\nS.T');
  await game.page.waitForFunction(() => window.gridcade.state().game === 'maze', null, { polling: 20 });
  const playing = await game.press('ArrowRight', 5);
  await drop(game, '<b>%s%n##x', '1 3\nS%sT');
  await game.page.waitForFunction(() => window.gridcade.state().paused, null, { polling: 20 });
  await game.ticks(20);
  assert.equal(await game.heading(), 'NOT OPENED');
  assert.match(await game.dialog.textContent(), /<b>%s%n##x/);
  assert.deepEqual(await game.state(), { ...playing, paused: true });
  const { ok, errors } = await game.open('1 3\nS.S');
  assert.deepEqual([ok, errors[1].line, errors[1].column], [false, 2, 3]);
});

test('a map opens by the button, in UTF-16, and by pasting', async () => {
  const game = await open('#game=maze', { permissions: ['clipboard-read', 'clipboard-write'] });
  const chooser = await game.fileChooser(() => game.press('o'));
  await chooser.setFiles({ name: 'mapa.txt', mimeType: 'text/plain', buffer: Buffer.from('\ufeff%P..%', 'utf16le') });
  await game.page.waitForFunction(() => window.gridcade.state().dots === 2, null, { polling: 20 });
  await game.page.evaluate(() => navigator.clipboard.writeText('1 5\nSKKKT'));
  await game.press('Control+v');
  await game.page.waitForFunction(() => window.gridcade.state().keys?.length === 3, null, { polling: 20 });
});

test('a 512 by 512 map with 256 ghosts plays, and only what has changed is drawn', async () => {
  const game = await openMap(hugeMaze());
  const { ghosts, steps, tick } = await game.press('ArrowRight', 120);
  assert.deepEqual([ghosts.length, steps, tick], [256, 1, 120]);
  await game.page.evaluate(() => {
    window.drawn = 0;
    CanvasRenderingContext2D.prototype.putImageData = (...args) => (window.drawn += args[5] * args[6]);
  });
  await game.press('ArrowRight');
  const pixels = await game.page.evaluate(() => window.drawn);
  assert.ok(pixels > 0 && pixels < (800 * 600) / 10, `${pixels} pixels`);
});

test('hints lead through a puzzle but make it practice, and a win with none gets its medal, which a reload keeps', async () => {
  const game = await open('#game=maze&level=31');
  const keys = [];
  while ((await game.state()).status !== 'won') {
    await game.press('n', 2);
    await game.until(() => /^Hint/.test(document.getElementById('toast').textContent));
    const [, way] = (await game.page.textContent('#toast')).match(/go (\w+)/) ?? [];
    keys.push(way ? arrow(way) : '.');
    assert.equal((await game.press(keys.at(-1), 12)).practice, true);
  }
  const copyMoves = async (player) => {
    await player.press('r', 2);
    for (const key of keys) await player.press(key, 12);
    await player.ticks(120);
    return [await player.heading(), (await player.state()).practice];
  };
  assert.deepEqual(await copyMoves(game), ['ESCAPED!', true]);

  const unhelped = await open('#game=maze&level=31');
  assert.deepEqual(await copyMoves(unhelped), ['Gold medal', false]);
  await unhelped.press('r', 2);
  await unhelped.reload();
  await unhelped.press('l', 2);
  await unhelped.choose('All mazes');
  assert.match(await unhelped.button('Step aside').textContent(), /6 steps/);
  assert.equal(await unhelped.button('Step aside').getByRole('img', { name: 'Gold medal' }).count(), 1);
});
