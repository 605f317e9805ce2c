// Ten years of daily puzzles natively, and then the slowest of them in the page.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { watchFrames } from './frames.mjs';

const report = execFileSync('build/native/daily_puzzles_bench', { encoding: 'utf8' });
console.log(report.trimEnd());

const server = await serve('dist');
const browser = await launchChromium();
for (const date of report.match(/\d{4}-\d\d-\d\d/g) ?? []) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  await page.goto(`${server.url}#game=mosaic`);
  await page.waitForFunction(() => window.gridcade);
  await page.waitForTimeout(1000);
  const open = () => page.evaluate((fragment) => (location.hash = fragment), `game=mosaic&puzzle=${date}`);
  const { ms, longestFrameMs } = await watchFrames(page, 'Daily puzzle', open);
  console.log(`  ${date} in the page: ${ms.toFixed(0)} ms, and its longest frame ${longestFrameMs.toFixed(0)} ms`);
  await page.close();
}
await browser.close();
server.close();
