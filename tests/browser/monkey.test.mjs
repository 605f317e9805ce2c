// Seeded nonsense: keys, clicks, resizes, switches, files and seeks. The harness fails on any error of the page.
// MONKEY_MINUTES and MONKEY_SEED make a longer run, or another.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { Game, newPage } from './harness.mjs';

const minutes = Number(process.env.MONKEY_MINUTES ?? 10);
const files = globSync(['assets/{arcade,maze,mosaic}/*.*', 'assets/mosaic/puzzles/*1.*', 'tests/replays/*'])
  .sort()
  .map((file) => readFileSync(file, 'utf8'));
const arrows = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const keys = [
  ...arrows,
  ...arrows,
  ...arrows,
  ...'Enter Enter Enter Space Escape Escape Backspace Home End PageUp'.split(' '),
  ...'123123rvitkepxgqujblhn,?+-0.',
];

/** Runs in the page, before its own scripts: catches the program as Emscripten gives it its functions. */
function exposeProgram() {
  Object.defineProperty(Object.prototype, '_malloc', {
    configurable: true,
    set(value) {
      delete Object.prototype._malloc;
      window.program = Object.assign(this, { _malloc: value });
    },
  });
}

/** Runs in the page: the memory that is in use, told by taking all the rest. A high-water mark would hide a small leak. */
function takenBytes() {
  const { program } = window;
  const [size, top, blocks] = [248, (window.topOfHeap ??= program.HEAPU8.length), []];
  while (!(blocks.at(-1) > top)) blocks.push(program._malloc(size));
  blocks.forEach((block) => program._free(block));
  return top - blocks.length * (size + 8); // with the allocator's own
}

test(`a monkey plays for ${minutes} minutes of game time, and memory stays flat`, async (t) => {
  let bits = Number(process.env.MONKEY_SEED ?? 1);
  const below = (count) => Math.floor(((bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
  const page = await newPage({ locale: 'cs' });
  await page.addInitScript(exposeProgram);
  await page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (words) => words.fill(++seed);
    HTMLElement.prototype.click = HTMLElement.prototype.requestFullscreen = () => {}; // no downloads, no choosers
  });
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const game = await Game.at(page, '');
  // Opening every file leaves each game as it was the last time.
  async function measure() {
    for (const file of files) await game.open(file);
    return page.evaluate(takenBytes);
  }
  const somewhere = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
  const rare = [
    () => page.setViewportSize({ width: 200 + below(700), height: 200 + below(500) }),
    () => game.blur(),
    () => page.evaluate((tick) => window.gridcade.seek(tick), below(900)),
    () => game.open(files[below(files.length)]),
    () => game.open(files[below(files.length)].slice(below(3), 20 + below(900))),
    () => page.mouse.click(...somewhere(), { button: 'right' }),
  ];
  // Each minute: a flurry, and then time passes on a slow screen.
  let halfway;
  for (let minute = 0; minute < minutes; minute++) {
    for (let count = 0; count < 14; count++) {
      const kind = below(14);
      if (kind === 0) await rare[below(rare.length)]();
      else if (kind < 4) await page.mouse.click(...somewhere());
      else await page.keyboard.press(keys[below(keys.length)]);
      await game.pass(60 / 14, 7.5);
    }
    assert.equal(await page.isVisible('#overlay'), false, `aborted in minute ${minute}`);
    if (minute === (minutes - 1) >> 1) halfway = await measure();
    if (minute % 10 === 9)
      assert.equal(gridcade('verify -', { input: await game.replay(), preset: 'native' }).stderr, '');
  }
  assert.deepEqual(errors, []);
  const grown = (await measure()) - halfway;
  t.diagnostic(`${halfway} bytes in use halfway, and ${grown} more at the end`);
  assert.ok(grown < 100_000, `${grown} bytes more`);
});
