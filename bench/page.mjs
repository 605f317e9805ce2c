// The page's cost beside a plain 2D-canvas page measured in the same run: medians of three.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { hugeMaze } from './huge-maze.mjs';

const runs = 3;
const moves = ['Left', 'Up', 'Right', 'Up', 'Left', 'Down', 'Right', 'Down'];

/** Runs in the page: counts frames, and notes the first draw. */
function installProbe() {
  const probe = { frames: 0, firstDraw: 0 };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => (probe.frames++, callback(time)));
  /** @type {[object, string][]} */
  const draws = [
    [CanvasRenderingContext2D.prototype, 'fillRect'],
    [WebGL2RenderingContext.prototype, 'drawArraysInstanced'],
  ];
  for (const [prototype, name] of draws) {
    const original = Reflect.get(prototype, name);
    /** @type {(this: unknown, ...args: unknown[]) => void} */
    const once = function (...args) {
      probe.firstDraw = performance.now();
      Reflect.set(prototype, name, original);
      original.apply(this, args);
    };
    Reflect.set(prototype, name, once);
  }
  Object.assign(window, { probe });
}

/**
 * @param {string} folder
 * @param {string} fragment
 * @param {string} map One to open before playing.
 */
async function measure(folder, fragment = '', map = '') {
  const server = await serve(folder);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  /** @type {Set<string>} */
  const files = new Set();
  page.on('response', (response) => response.ok() && files.add(new URL(response.url()).pathname));
  await page.addInitScript(installProbe);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  /** @returns {Promise<{frames: number, firstDraw: number, scriptMs: number}>} */
  async function sample() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const scriptMs = 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
    return { ...(await page.evaluate(() => Reflect.get(window, 'probe'))), scriptMs };
  }

  await page.goto(server.url + fragment);
  await sleep(2000);
  if (map) await page.evaluate((text) => window.gridcade?.open(text), map);
  await page.keyboard.press('ArrowLeft');
  await sleep(500);
  const begun = await sample();
  for (const move of [...moves, ...moves]) await page.keyboard.press(`Arrow${move}`, { delay: 500 });
  const played = await sample();
  await page.keyboard.press('Space');
  await sleep(500);
  const paused = await sample();
  await sleep(2000);
  const rested = await sample();
  await browser.close();
  server.close();

  const bodies = [...files].map((file) => readFileSync(folder + file.replace(/\/$/, '/index.html')));
  return {
    frameMs: (played.scriptMs - begun.scriptMs) / (played.frames - begun.frames),
    pausedMsPerSecond: (rested.scriptMs - paused.scriptMs) / 2,
    firstDrawMs: played.firstDraw,
    kilobytes: bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0) / 1000,
  };
}

/** @typedef {Awaited<ReturnType<typeof measure>>} Figures */
/** @type {Record<string, [folder: string, fragment?: string, map?: string]>} */
const pages = {
  baseline: ['bench/baseline'],
  PacMan: ['dist', '#seed=1'],
  'Key Maze': ['dist', '#game=maze&seed=1&level=5'],
  'Key Maze, 512 x 512': ['dist', '#game=maze&seed=1', hugeMaze()],
};
/** @type {Record<string, Figures[]>} */
const results = {};
for (let run = 0; run < runs; run++) {
  for (const [name, address] of Object.entries(pages)) (results[name] ??= []).push(await measure(...address));
}

/** @type {(name: string, figure: keyof Figures) => number} */
const median = (name, figure) => results[name].map((each) => each[figure]).sort((a, b) => a - b)[(runs - 1) / 2];
/** @type {(name: string, figure: keyof Figures) => string} */
const ratio = (name, figure) =>
  `${(median(name, figure) / median('baseline', figure)).toFixed(2)} x baseline (${median(name, figure).toPrecision(3)} ms)`;

for (const name of Object.keys(pages).slice(1)) {
  console.log(`${name}
  script time a frame: ${ratio(name, 'frameMs')}
  script time paused:  ${median(name, 'pausedMsPerSecond').toFixed(2)} ms a second
  first draw:          ${ratio(name, 'firstDrawMs')}
  download, gzipped:   ${median(name, 'kilobytes').toFixed(0)} kB`);
}
