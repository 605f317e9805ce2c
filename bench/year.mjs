// A teacher's year of 3 classes, 30 pupils and 40 hand-outs: how long each view takes to open, and the page to start.
import { execFileSync } from 'node:child_process';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';

const server = await serve('dist');
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });

/** @param {(string | RegExp)[]} names */
async function choose(...names) {
  for (const name of names) await page.getByRole('button', { name }).first().click();
}

/** The median of five, in milliseconds. */
async function timeStart() {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(`${server.url}?${run}`);
    times.push(
      await (await page.waitForFunction(() => window.gridcade && performance.now(), null, { polling: 5 })).jsonValue(),
    );
  }
  return Number(times.sort((one, other) => Number(one) - Number(other))[2]);
}

/** One real hand-out and one real hand-in, as an export has them. */
async function makeSamples() {
  await page.keyboard.press('Escape');
  await choose(/^Class/, /^Set a task/, 'Hand out', /^Hand out$/, 'Results');
  const exported = () => page.evaluate(() => window.gridcade?.exportData() ?? '');
  const seed = /entry set-task[^]*?\|seed (\d+)/.exec(await exported())?.[1];
  const flags = `run mosaic --topic times --hints off --seed ${seed} --bot random --name Pupil --record -`;
  await page.evaluate(
    (text) => window.gridcade?.open(text),
    String(execFileSync('build/native/gridcade', flags.split(' '))),
  );
  const entries = (await exported()).split(/^entry .*\n|^end\n/m);
  return ['Gridcade task', '|facts '].map((mark) => entries.findLast((entry) => entry.includes(mark)) ?? '');
}

/** @type {(entry: string, fields: Record<string, string | number>) => string} */
const withFields = (entry, fields) =>
  Object.entries(fields).reduce((text, [name, value]) => `|${name} ${value}\n${text}`, entry);
const idOf = (/** @type {number} */ number) => number.toString(16).padStart(16, '0');

/** @param {string[]} samples */
function yearOf([handout, handIn]) {
  const pupils = Array.from({ length: 30 }, (_, pupil) => `Pupil ${pupil}`);
  /** @type {string[]} */
  const entries = [];
  for (const group of [0, 1, 2]) {
    entries.push(`entry class/${idOf(group)}\n|name Year ${group}\n|body\n|${pupils.join('\n|')}\n`);
    for (let week = 0; week < 40; week++) {
      const id = `set-task/${idOf(100 * group + week)}`;
      entries.push(`entry ${id}\n${withFields(handout, { class: `class/${idOf(group)}`, title: `Week ${week}` })}`);
      for (const name of pupils) {
        const number = entries.length;
        const facts = Array.from(
          { length: 20 },
          (_, sum) => `${5 + ((number + sum) % 6)}*${1 + ((number * sum) % 5)}=20`,
        );
        const fields = { handout: id, name, number, facts: facts.join(' '), revision: '' };
        entries.push(`entry hand-in/${idOf(number)}\n${withFields(handIn, fields)}`);
      }
    }
  }
  return `Gridcade data 2\n${entries.join('')}end\n`;
}

/** @type {(what: string, button: RegExp, heading: string) => Promise<void>} */
async function timeView(what, button, heading) {
  const ms = await page
    .getByRole('button', { name: button })
    .first()
    .evaluate(async (pressed, wanted) => {
      const start = performance.now();
      pressed.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      while (document.getElementById('heading')?.textContent !== wanted) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, heading);
  console.log(`  ${what}: ${ms.toFixed(0)} ms, ${await page.locator('tbody tr').count()} rows`);
}

await timeStart();
const emptyMs = await timeStart();
await page.evaluate((text) => window.gridcade?.open(text), yearOf(await makeSamples()));
console.log('A year of 3,600 hand-ins; the target is 1 s for any view');
console.log(`  start: ${((await timeStart()) / emptyMs).toFixed(2)} times that with none`);
await page.keyboard.press('Escape');
await choose(/^Class/);
await timeView('the classes', /^Results/, 'Results');
await timeView('a term', /^Year 1 /, 'Year 1');
await timeView('a pupil', /^Pupil 7$/, 'Pupil 7');
await choose('Back');
await timeView('a hand-out', /^Week 20 ·/, 'Week 20');
await browser.close();
server.close();
