// Which renderer draws, and that the two look alike.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertPlays, Game, newPage, open } from './harness.mjs';

const rendererOf = (game) => game.page.evaluate(() => window.gridcade.renderer);
const seesWalls = async (game) => (await game.find((r, g, b) => b > 230 && r < 170)).count > 1000;
const small = { width: 560, height: 420 };

/** This machine's WebGL is software, so the test gives it another name. */
async function openWithGpu() {
  const page = await newPage(small);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, settings) {
      return getContext.call(this, type, { ...settings, failIfMajorPerformanceCaveat: false });
    };
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'A graphics card' : getParameter.call(this, name);
    };
  });
  return Game.at(page, '#seed=1');
}

test('software WebGL is passed over, and with no WebGL at all the game plays', async () => {
  assert.equal(await rendererOf(await open('#seed=1', small)), 'canvas');
  const page = await newPage(small);
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, settings) {
      return type === '2d' ? getContext.call(this, type, settings) : null;
    };
  });
  const game = await Game.at(page, '#seed=1&renderer=webgl');
  await assertPlays(game);
  assert.deepEqual([await rendererOf(game), await seesWalls(game)], ['canvas', true]);
});

test('a GPU draws until its frames stay slow, and then the same game goes on', async () => {
  const game = await openWithGpu();
  assert.equal(await rendererOf(game), 'webgl');
  await game.press('ArrowLeft');
  await game.pass(3.2, 10);
  assert.equal(await rendererOf(game), 'canvas');
  await game.pass(3.5);
  const { paused, score } = await game.state();
  assert.deepEqual([await rendererOf(game), paused, score, await seesWalls(game)], ['canvas', false, 40, true]);
  assert.equal((await game.press('ArrowRight', 5)).player.dir, 'right');
});

test('a lost context pauses the game and hands it to the canvas, and a restored one takes it back', async () => {
  const game = await openWithGpu();
  await rendererOf(game);
  await game.press('ArrowLeft', 10);
  const change = (method, event) =>
    game.page.evaluate(
      ([name, type]) => {
        window.lost ??= document.querySelector('canvas');
        window.loser ??= window.lost.getContext('webgl2').getExtension('WEBGL_lose_context');
        window.loser[name]();
        return new Promise((resolve) => window.lost.addEventListener(type, () => setTimeout(resolve)));
      },
      [method, event],
    );
  await change('loseContext', 'webglcontextlost');
  assert.equal((await game.state()).paused, true);
  await game.press('Space', 3);
  assert.deepEqual([await rendererOf(game), await seesWalls(game)], ['canvas', true]);
  await change('restoreContext', 'webglcontextrestored');
  assert.deepEqual([await rendererOf(game), await seesWalls(game)], ['webgl', true]);
});

test('the two renderers draw the same pictures of every game, on both grounds', async () => {
  const picturesBy = async (renderer) => {
    const game = await open(`#game=mosaic&seed=5&renderer=${renderer}`, small);
    assert.equal(await rendererOf(game), renderer);
    // The strip is HTML, and a toast in it goes by the real clock.
    await game.page.addStyleTag({ content: '#strip { visibility: hidden }' });
    const pictures = [];
    const look = async (seconds) => {
      await game.pass(seconds, 20);
      pictures.push((await game.picture()).data);
    };
    await game.keys('g Enter g Enter g Enter g Enter');
    await look(0.3);
    await game.page.evaluate(() => (location.hash = 'seed=1'));
    await game.until(() => window.gridcade.state().game === 'arcade');
    await game.press('ArrowLeft');
    await look(0.6);
    await game.keys('2 ,');
    await game.choose('Colours: light');
    await game.keys('Escape');
    await look(0.1);
    return pictures;
  };
  const onCanvas = await picturesBy('canvas');
  for (const [index, picture] of (await picturesBy('webgl')).entries()) {
    // The canvas puts large shapes on whole pixels, which moves their edges a little.
    const gaps = picture.map((value, at) => Math.abs(value - onCanvas[index][at]));
    const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
    const far = gaps.filter((gap) => gap > 120).length / gaps.length;
    assert.ok(mean < 1 && far < 0.0005, `picture ${index}: ${mean} of 255 on average, and ${far} of it far off`);
    assert.ok(new Set(picture).size > 200, 'it is not blank');
  }
});
