// The program's memory during an hour of PacMan on a 3840 x 2160 canvas. The smart bot's game is played as a replay, by
// a driven clock, at eight frames for each second of it.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../scripts/chromium.mjs';
import { driveClock, firstFrame, pass } from '../scripts/driven-clock.mjs';
import { serve } from '../scripts/static-server.mjs';
import { exposeMemory } from './memory.mjs';

const server = await serve('dist');
const browser = await launchChromium();
const context = await browser.newContext({ viewport: { width: 3840, height: 2160 } });
await driveClock(context);
const page = await context.newPage();
await page.addInitScript(exposeMemory);
await page.goto(`${server.url}#renderer=canvas`);
await firstFrame(page);
await page.evaluate(
  (file) => window.gridcade?.open(file),
  execFileSync('build/native/hour_of_play', { encoding: 'utf8' }),
);
await page.keyboard.press('Space');

const megabytes = () => page.evaluate(() => Reflect.get(window, 'memory').buffer.byteLength / 1e6);
const sizes = [];
for (let minutes = 0; minutes < 60; minutes++) {
  await pass(page, 60, 8);
  sizes.push(await megabytes());
}
const ticks = Reflect.get((await page.evaluate(() => window.gridcade?.state())) ?? {}, 'tick');
await browser.close();
server.close();
console.log(`The WebAssembly heap at 3840 x 2160, over ${(ticks / 3600).toFixed(0)} minutes of PacMan
  after the first minute: ${sizes[0].toFixed(1)} MB
  after the last:         ${sizes[59].toFixed(1)} MB`);
