// A short run of each game in stock Firefox, by real keys and on the real clock.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchFirefox } from '../../scripts/firefox.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { gridcade } from '../tool/tool.mjs';

/** Each move is a key, and what the state must come to before the next. Those conditions run in the page. */
const games = {
  arcade: [
    ['ArrowLeft', (state) => state.score > 0],
    ['ArrowRight', (state) => state.player.dir === 'right'],
    ['Space', (state) => state.paused],
  ],
  maze: [
    ['ArrowRight', (state) => state.steps === 1],
    ['d', (state) => state.steps === 2],
    ['ArrowDown', (state) => state.steps === 3],
    ['Space', (state) => state.paused],
  ],
  mosaic: [
    ['Enter', (state) => state.tick === 1],
    ['ArrowRight', () => true],
    ['e', () => true],
    ['Enter', (state) => state.tick === 2],
    ['g', (state) => state.practice],
    ['Enter', (state) => state.board.length === 3],
  ],
};

const server = await serve('dist');
const browser = await launchFirefox();
after(async () => {
  await browser.close();
  server.close();
});

async function started(page) {
  await page.waitForFunction(() => window.gridcade || document.querySelector('#overlay:not(.loading)'));
  assert.equal(await page.$eval('#overlay', (overlay) => (overlay.hidden ? '' : overlay.innerText)), '');
}

for (const [game, moves] of Object.entries(games)) {
  const renderer = game === 'maze' ? 'webgl' : 'canvas';
  test(`${game} plays in Firefox by ${renderer} and survives a reload, and the tool comes to the same state`, async (t) => {
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${new URL(server.url).port}/#game=${game}&seed=1&renderer=${renderer}`);
    await started(page);
    assert.equal(await page.evaluate(() => window.gridcade.renderer), renderer);

    for (const [key, isDone] of moves) {
      await page.keyboard.press(key);
      await page.waitForFunction(`(${isDone})(gridcade.state())`);
    }

    const [state, replay] = await page.evaluate(() => [window.gridcade.state(), window.gridcade.replay()]);
    const verdict = gridcade('verify -', { input: replay, preset: 'native' });
    assert.equal(verdict.status, 0, verdict.stderr);
    assert.equal(state.game, game);
    assert.deepEqual(state, { ...state, ...verdict.lines[0] });

    await page.reload();
    await started(page);
    assert.equal(await page.evaluate(() => window.gridcade.replay()), replay);
    assert.deepEqual(errors, []);
  });
}
