// What other and older browsers lack is taken away from this one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage, site } from './harness.mjs';

test('a browser that is too old is told so', async () => {
  const page = await newPage();
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto(site);
  await page.waitForSelector('#overlay:not(.loading)');
  assert.match(await page.innerText('#message'), /^Gridcade needs Safari 16.4, Chrome 109, Firefox 115 or newer/);
});

test('a link is copied without ClipboardItem', async () => {
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.addInitScript(() => delete window.ClipboardItem);
  const game = await Game.at(page, '#seed=1');
  await game.press('ArrowLeft', 10);
  assert.match(await game.copied(() => game.press('c')), /#at=0&replay=/);
});

test('where a swipe does not start the sound, the page asks for a tap', async () => {
  const page = await newPage({ hasTouch: true });
  // As on iOS.
  await page.addInitScript(() => {
    let isTapped = false;
    addEventListener('click', () => (isTapped = true), true);
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      return isTapped ? resume.call(this) : this.suspend();
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
      }
    };
  });
  const game = await Game.at(page, '#seed=1');
  await game.touch([[400, 300]], [[340, 300]]);
  await page.getByText('Tap once to turn the sound on.').waitFor();
  await game.click(400, 300);
  await page.waitForSelector('#sound-hint', { state: 'hidden' });
});
