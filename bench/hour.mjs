// What a one-hour game on a built-in board costs in the page: seeking, memory and its file.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { exposeMemory, usedBytes } from './memory.mjs';

const hour = 60 * 60 * 60;
const replay = execFileSync('build/native/hour_of_play', { encoding: 'utf8' });

/**
 * Runs in the page. Its clock is too coarse for one seek, so each figure is the mean of ten.
 * @param {number} length
 */
function timeSeeks(length) {
  const times = [];
  for (let batch = 0, tick = 0; batch < 200; batch++) {
    const began = performance.now();
    for (let count = 0; count < 10; count++) window.gridcade?.seek((tick = (tick + 133_493) % length));
    times.push((performance.now() - began) / 10);
  }
  return times.sort((a, b) => a - b);
}

const server = await serve('dist');
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.addInitScript(exposeMemory);
await page.goto(server.url);
await page.waitForFunction(() => window.gridcade);
const before = await page.evaluate(usedBytes);
const report = await page.evaluate((text) => window.gridcade?.open(text), replay);
const state = await page.evaluate(() => window.gridcade?.state());
if (Reflect.get(state ?? {}, 'tick') !== hour) throw new Error(`The hour did not open: ${JSON.stringify(report)}`);
const times = await page.evaluate(timeSeeks, hour);
const grown = (await page.evaluate(usedBytes)) - before;
await browser.close();
server.close();

const frame = 1000 / 60;
/** @param {number} ms */
const inFrames = (ms) => `${(ms / frame).toFixed(3)} of a frame (${ms.toFixed(2)} ms)`;
console.log(`One hour of PacMan, with ${replay.match(/^\d/gm)?.length} commands
  a seek, median:  ${inFrames(times[times.length / 2])}
  a seek, slowest: ${inFrames(times[times.length - 1])}; the target is under 1
  memory:          ${(grown / 1e6).toFixed(1)} MB; the target is 8
  file:            ${(replay.length / 1000).toFixed(0)} kB; the target is 300`);
