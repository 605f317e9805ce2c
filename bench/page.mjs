// The page's cost beside a plain 2D-canvas page measured in the same run: medians of three.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { hugeMaze } from './huge-maze.mjs';

const runs = Number(process.env.BENCH_RUNS ?? 3);
const steering = ['Left', 'Up', 'Right', 'Up', 'Left', 'Down', 'Right', 'Down'].map((way) => [`Arrow${way}`]);
/** A tile every half second, row by row, so that each new one makes vortices. */
const tiling = [
  'Right',
  'Right',
  'Right',
  'Down',
  'Left',
  'Left',
  'Left',
  'Left',
  'Down',
  'Right',
  'Right',
  'Right',
  'Down',
  'Left',
  'Left',
  'Left',
].map((way) => [`Arrow${way}`, 'e', 'Enter']);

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
 * Runs in the page: how many frames pass from the next key until the game has taken a tick.
 * @returns {Promise<number>}
 */
async function countFramesToAnswer() {
  await new Promise((resolve) => addEventListener('keydown', resolve, { once: true }));
  let frames = 0;
  while (frames === 0 || Reflect.get(window.gridcade?.state() ?? {}, 'tick') === 0) {
    await new Promise(requestAnimationFrame);
    frames++;
  }
  return frames;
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
  const isMosaic = fragment.includes('mosaic');
  const framesToAnswer = page.evaluate(countFramesToAnswer);
  await sleep(100);
  await page.keyboard.press(isMosaic ? 'Enter' : 'ArrowRight');
  await sleep(500);
  const begun = await sample();
  for (const keys of isMosaic ? tiling : [...steering, ...steering]) {
    for (const key of keys) await page.keyboard.press(key, { delay: 500 / keys.length });
  }
  const played = await sample();
  await page.keyboard.press(isMosaic ? 'm' : 'Space');
  await sleep(isMosaic ? 3000 : 500);
  const paused = await sample();
  await sleep(2000);
  const rested = await sample();
  const answerFrames = await framesToAnswer;
  await browser.close();
  server.close();

  return {
    frameMs: (played.scriptMs - begun.scriptMs) / (played.frames - begun.frames),
    pausedMsPerSecond: (rested.scriptMs - paused.scriptMs) / 2,
    firstDrawMs: played.firstDraw,
    answerFrames,
    framesASecond: (played.frames - begun.frames) / 8,
  };
}

/** @typedef {Awaited<ReturnType<typeof measure>>} Figures */
/** @type {Record<string, [folder: string, fragment?: string, map?: string]>} */
const pages = {
  baseline: ['bench/baseline'],
  PacMan: ['dist', '#seed=1'],
  'Key Maze': ['dist', '#game=maze&seed=1&level=5&deaths=off'],
  Mathmosaic: ['dist', '#game=mosaic&seed=1'],
  'PacMan, ten times the cells': [
    'dist',
    '#seed=1',
    execFileSync('build/native/gridcade', ['generate', 'arcade', '--size', '67x60'], { encoding: 'utf8' }),
  ],
  'Key Maze, 512 x 512': ['dist', '#game=maze&seed=1&deaths=off', hugeMaze()],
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
  script time a frame: ${ratio(name, 'frameMs')}, at ${median(name, 'framesASecond').toFixed(0)} frames a second
  script time at rest: ${median(name, 'pausedMsPerSecond').toFixed(2)} ms a second
  first draw:          ${ratio(name, 'firstDrawMs')}
  key to picture:      ${median(name, 'answerFrames')} frame`);
}

const site = readdirSync('dist', { recursive: true, withFileTypes: true }).filter(
  (each) => each.isFile() && each.name !== 'NOTICES.txt',
);
const bytes = site.reduce(
  (sum, file) => sum + gzipSync(readFileSync(`${file.parentPath}/${file.name}`), { level: 9 }).length,
  0,
);
console.log(`Download, gzipped: ${(bytes / 1000).toFixed(0)} kB`);
