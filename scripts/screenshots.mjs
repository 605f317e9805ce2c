// Takes the README's pictures by playing the built page.
import { launchChromium } from './chromium.mjs';
import { capture, driveClock, firstFrame, pass } from './driven-clock.mjs';
import { serve } from './static-server.mjs';

/** @type {{file: string, fragment: string, keys: [key: string, thenSeconds: number][]}[]} */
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
  {
    file: 'docs/mathmosaic.png',
    fragment: '#game=mosaic&seed=2',
    keys: [
      ...Array(12)
        .fill([
          ['g', 0.02],
          ['Enter', 2],
        ])
        .flat(),
      ['g', 0.5],
    ],
  },
];

const server = await serve('dist');
const browser = await launchChromium();
for (const { file, fragment, keys } of shots) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 690 } });
  await driveClock(context);
  const page = await context.newPage();
  await page.goto(server.url + fragment);
  await firstFrame(page);
  for (const [key, seconds] of keys) {
    await page.keyboard.press(key);
    await pass(page, seconds);
  }
  await capture(page, file);
  console.log(`Wrote ${file}`);
}
await browser.close();
server.close();
