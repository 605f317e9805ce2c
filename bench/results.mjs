// A class's results in the page: how long hand-ins take to verify, as files and as pasted links, and in how much memory.
import { execFileSync } from 'node:child_process';
import { deflateRawSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { watchFrames } from './frames.mjs';
import { exposeMemory, usedBytes } from './memory.mjs';

/** Full games of 61 tiles, with every result asked for. */
const handIns = Array.from({ length: 2000 }, (_, pupil) => {
  const flags = `run mosaic --seed ${pupil} --chains balanced --answers asked --supply 90 --bot random --record -`;
  return execFileSync('build/native/gridcade', [...flags.split(' '), '--name', `Pupil ${pupil}`]);
});
const server = await serve('dist');
const browser = await launchChromium();

/**
 * @param {number} count
 * @param {'files' | 'links'} form
 */
async function measure(count, form) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  await page.addInitScript(exposeMemory);
  await page.goto(server.url);
  await page.waitForFunction(() => window.gridcade);
  await page.keyboard.press('Escape');
  for (const name of [/^Class/, /^Results/]) await page.getByRole('button', { name }).click();
  await page.getByRole('textbox').waitFor();

  /** Runs in the page, so that handing the texts over to the browser is not timed. */
  const prepare = (/** @type {string[]} */ texts) => {
    const dataTransfer = new DataTransfer();
    for (const [index, text] of texts.entries()) dataTransfer.items.add(new File([text], `${index}.txt`));
    Object.assign(window, { drop: () => dispatchEvent(new DragEvent('drop', { dataTransfer })) });
  };
  const chosen = handIns.slice(0, count);
  const links = chosen.map((replay) => `${server.url}#replay=${deflateRawSync(replay).toString('base64url')}`);
  await page.evaluate(prepare, form === 'files' ? chosen.map(String) : [links.join('\n')]);
  const done = `HANDED IN ${count.toLocaleString('en').replace(',', '\u00a0')}`;
  const { ms, longestFrameMs, progress } = await watchFrames(page, done, () => page.evaluate('drop()'));
  const megabytes = (await page.evaluate(usedBytes)) / 2 ** 20;
  await page.close();
  console.log(
    `  ${count} ${form}: ${(ms / 1000).toFixed(2)} s, ${progress} steps of progress shown, ` +
      `longest frame ${longestFrameMs.toFixed(0)} ms, heap ${megabytes.toFixed(0)} MB`,
  );
}

console.log('Hand-ins in the page; the targets are 1 s for 30, and 60 s and 256 MB for 2,000');
for (const count of [30, 2000]) {
  await measure(count, 'files');
  await measure(count, 'links');
}
await browser.close();
server.close();
