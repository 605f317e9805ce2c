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

/** @param {string} text */
async function measure(text) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(exposeMemory);
  await page.goto(server.url);
  await page.waitForFunction(() => window.gridcade);
  const before = await page.evaluate(usedBytes);
  const report = await page.evaluate((file) => window.gridcade?.open(file), text);
  if (!Reflect.get(report ?? {}, 'ok')) throw new Error(`The game did not open: ${JSON.stringify(report)}`);
  const length = Reflect.get((await page.evaluate(() => window.gridcade?.state())) ?? {}, 'tick');
  const times = await page.evaluate(timeSeeks, length);
  const grown = (await page.evaluate(usedBytes)) - before;
  await page.close();
  return { times, median: times[times.length / 2], grown };
}

const server = await serve('dist');
const browser = await launchChromium();
const tenth = replay.slice(0, replay.indexOf(`hash ${hour / 10} `));
const short = await measure(tenth);
const { times, median, grown } = await measure(replay);
await browser.close();
server.close();

const frame = 1000 / 60;
/** @param {number} ms */
const inFrames = (ms) => `${(ms / frame).toFixed(3)} of a frame (${ms.toFixed(2)} ms)`;
console.log(`One hour of PacMan, with ${replay.match(/^\d/gm)?.length} commands
  a seek, median:  ${inFrames(median)}
  a seek, slowest: ${inFrames(times[times.length - 1])}; the target is 2 ms
  memory:          ${(grown / 1e6).toFixed(1)} MB; the target is 2
  file:            ${(replay.length / 1000).toFixed(0)} kB; the target is 300
  against its first tenth: a seek ${(median / short.median).toFixed(1)} x, memory ${(grown / short.grown).toFixed(1)} x, file ${(replay.length / tenth.length).toFixed(1)} x`);
