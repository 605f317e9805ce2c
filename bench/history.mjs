// What ten years of games and maps cost in the page: importing, exporting, listing and starting.
import { mkdtempSync, rmSync, statSync, truncateSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { launchChromiumWithProfile } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';
import { exposeMemory } from './memory.mjs';
import { gameCount, mapCount, tenYears } from './ten-years.mjs';

/** @import {Page} from 'playwright-core' */

const starts = 7;
const folder = mkdtempSync(path.join(tmpdir(), 'gridcade-history-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const server = await serve('dist');

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 0)} s`;
/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs in the page: notes when `window.gridcade` appears, which is when the stored games are back. */
function noteStart() {
  Object.defineProperty(window, 'gridcade', {
    configurable: true,
    set(value) {
      Object.defineProperty(window, 'gridcade', { value });
      Object.assign(window, { startedMs: performance.now() });
    },
  });
}

/**
 * Each visit has a browser of its own, so that the database is read from the disk.
 * @template T
 * @param {string} profile
 * @param {(page: Page) => Promise<T>} use
 */
async function visit(profile, use) {
  const context = await launchChromiumWithProfile(path.join(folder, profile));
  try {
    await context.addInitScript(exposeMemory);
    await context.addInitScript(noteStart);
    const [page] = context.pages();
    await page.goto(server.url);
    await page.waitForFunction(() => window.gridcade);
    return await use(page);
  } finally {
    await context.close();
  }
}

/**
 * Prints how long the work took, and the size of the program's memory, which never shrinks.
 * @param {string} what
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 */
async function report(what, page, work) {
  const began = performance.now();
  await work();
  const time = seconds(performance.now() - began);
  const memory = await page.evaluate(() => Reflect.get(window, 'memory').buffer.byteLength);
  console.log(`  ${`${what}:`.padEnd(46)} ${time}, memory ${megabytes(memory)}`);
}

/**
 * @param {Page} page
 * @param {string} file
 * @param {RegExp} outcome What the page must say.
 */
async function importFile(page, file, outcome = /^Imported/) {
  const input = await page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }));
  await input.setInputFiles(file);
  const answer = await input.evaluate(({ files }) => window.gridcade?.open(files?.[0] ?? ''));
  const said = Reflect.get(answer ?? {}, 'errors')[0]?.message ?? (await page.textContent('#announcer > :last-child'));
  if (!outcome.test(said)) throw new Error(`${file}: ${said}`);
}

/**
 * @param {Page} page
 * @param {string} file
 */
async function exportTo(page, file) {
  const download = page.waitForEvent('download', { timeout: 0 });
  const counts = await page.evaluate(async () => {
    const text = (await window.gridcade?.exportData()) ?? '';
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob([text])), download: '' }).click();
    return [/^entry game\//gm, /^entry map\//gm].map((start) => text.match(start)?.length);
  });
  if (`${counts}` !== `${[gameCount, mapCount]}`) throw new Error(`The export has ${counts} games and maps`);
  await (await download).saveAs(file);
}

/** @param {Page} page */
async function openLists(page) {
  const dialog = page.getByRole('dialog');
  /** @type {(text: string) => Promise<unknown>} */
  const shows = (text) =>
    page.waitForFunction((wanted) => document.querySelector('dialog[open]')?.textContent?.includes(wanted), text);
  await report('opening Your games', page, () => page.keyboard.press('h').then(() => shows('YOUR GAMES')));
  for (const name of ['Finished', 'Records', 'Maps']) {
    await dialog.getByRole('button', { name, exact: true }).focus();
    await report(`its list ${name}`, page, async () => {
      await page.keyboard.press('Enter');
      await page.waitForFunction((label) => document.querySelector('[aria-pressed=true]')?.textContent === label, name);
    });
  }
  await page.keyboard.press('Escape');
  await report("opening PacMan's maps", page, () => page.keyboard.press('l').then(() => shows('Endless')));
}

const [first, second] = ['first.txt', 'second.txt'].map((name) => path.join(folder, name));
const sizeOf = (/** @type {string} */ file) => megabytes(statSync(file).size);
await writeFile(first, tenYears());
console.log(`Ten years: ${gameCount} games and ${mapCount} maps`);

await visit('old', (page) =>
  report(`importing the first release's format, ${sizeOf(first)}`, page, () => importFile(page, first)),
);
await visit('old', (page) => report('exporting', page, () => exportTo(page, second)));
await visit('new', (page) =>
  report(`importing that in a fresh profile, ${sizeOf(second)}`, page, () => importFile(page, second)),
);
await visit('new', openLists);

truncateSync(second, 300e6);
await visit('empty', (page) =>
  report(`refusing a file of ${sizeOf(second)}`, page, () => importFile(page, second, /limit of 256 MB/)),
);

/** @type {Record<string, number[]>} */
const times = { new: [], empty: [] };
for (let run = 0; run < starts; run++) {
  for (const [profile, list] of Object.entries(times))
    list.push(await visit(profile, (page) => page.evaluate(() => Reflect.get(window, 'startedMs'))));
}
const [full, empty] = [median(times.new), median(times.empty)];
console.log(`  start-up: ${(full / empty).toFixed(2)} x an empty history's (${seconds(full)}); the target is 1`);
server.close();
