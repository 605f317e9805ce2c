// The review of a 61-move game of Mathmosaic in the page: how long it takes, and the longest time between two frames.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { watchFrames } from './frames.mjs';

const flags = 'run mosaic --seed 1 --chains balanced --supply 90 --bot smart --record -';
const replay = execFileSync('build/native/gridcade', flags.split(' '), { encoding: 'utf8' });
const server = await serve('dist');
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
await page.goto(server.url);
await page.waitForFunction(() => window.gridcade);
await page.evaluate((text) => window.gridcade?.open(text), replay);
await page.mouse.click(90, 519); // the button Menu
await page.getByRole('button', { name: /^Practice/ }).click();
const button = page.getByRole('button', { name: /^Review/ });
await button.waitFor();

const { ms, longestFrameMs, progress } = await watchFrames(page, 'Review', () => button.click());
await browser.close();
server.close();
console.log(`The review of ${replay.match(/ place /g)?.length} moves, in the page
  it takes:               ${ms.toFixed(0)} ms, with ${progress} steps of progress shown
  the longest frame:      ${longestFrameMs.toFixed(0)} ms`);
