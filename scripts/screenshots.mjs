// Takes the README's pictures, and that of a link in a chat, by playing the built page.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { gifOf } from './animation.mjs';
import { launchChromium } from './chromium.mjs';
import { capture, driveClock, firstFrame, pass } from './driven-clock.mjs';
import { serve } from './static-server.mjs';

/** @typedef {[key: string, thenSeconds: number][]} Keys */

/** @type {(count: number) => Keys} */
const hintedMoves = (count) =>
  Array(count)
    .fill([
      ['g', 0.02],
      ['Enter', 4],
    ])
    .flat();

/** @type {{file: string, fragment: string, keys: Keys, height?: number}[]} */
const shots = [
  {
    file: 'docs/pacman.png',
    fragment: '#seed=3',
    keys: [
      ['ArrowRight', 0.3],
      ['ArrowUp', 0.7],
      ['ArrowRight', 0.8],
      ['ArrowDown', 0.8],
      ['ArrowRight', 0.5],
      ['ArrowUp', 0.1],
      ['ArrowLeft', 0.7],
    ],
  },
  {
    file: 'docs/key-maze.png',
    fragment: '#game=maze&seed=3&level=10',
    keys: [
      ['ArrowRight', 0.2],
      ['ArrowRight', 0.2],
      ['ArrowRight', 0.5],
    ],
  },
  { file: 'docs/mathmosaic.png', fragment: '#game=mosaic&seed=7&chains=balanced', keys: hintedMoves(16) },
  { file: 'web/preview.png', fragment: '#game=mosaic&seed=7&chains=balanced', keys: hintedMoves(22), height: 630 },
];

const server = await serve('dist');
const browser = await launchChromium();

/**
 * @param {string} fragment
 * @param {{width: number, height: number}} viewport
 */
async function open(fragment, viewport) {
  const context = await browser.newContext({ viewport });
  await driveClock(context);
  const page = await context.newPage();
  await page.goto(server.url + fragment);
  await firstFrame(page);
  return page;
}

/** Presses the keys that the smart bot would, and films the seconds in which it eats its first long train. */
async function filmRush() {
  const [firstTick, lastTick, ticksPerPicture] = [3220, 3530, 3];
  const flags = `run arcade --rules rush --seed 3 --bot smart --ticks ${lastTick} --record -`;
  const replay = execFileSync('build/native/gridcade', flags.split(' '), { encoding: 'utf8' });
  const moves = [...replay.matchAll(/^(\d+) ([udlr])(p|own|eft|ight)$/gm)];
  const keys = new Map(moves.map(([, tick, first, rest]) => [Number(tick), `Arrow${first.toUpperCase()}${rest}`]));

  const page = await open('#rules=rush&seed=3', { width: 960, height: 600 });
  const pictures = [];
  // A hit-stop takes frames that play no tick.
  for (let tick = 0, frame = 0; tick < lastTick; frame++) {
    const key = keys.get(tick);
    keys.delete(tick);
    if (key) await page.keyboard.press(key);
    await pass(page, 1 / 60);
    ({ tick } = /** @type {{tick: number}} */ (await page.evaluate(() => window.gridcade?.state())));
    if (tick >= firstTick && frame % ticksPerPicture === 0) pictures.push(await capture(page));
  }
  return gifOf(pictures, (ticksPerPicture * 1000) / 60);
}

writeFileSync('docs/rush.gif', await filmRush());
console.log('Wrote docs/rush.gif');
for (const { file, fragment, keys, height = 690 } of shots) {
  const page = await open(fragment, { width: 1200, height });
  for (const [key, seconds] of keys) {
    await page.keyboard.press(key);
    await pass(page, seconds);
  }
  await capture(page, file);
  console.log(`Wrote ${file}`);
}
await browser.close();
server.close();
