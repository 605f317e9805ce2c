// Measures Code in Chromium: its start, decisions a second, a second Run, and a league with its memory.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';

const server = await serve('dist');
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
page.setDefaultTimeout(600_000);
const progress = page.locator('.pane-progress label');

/** In the page, from the click until the pane shows no progress. */
const run = () =>
  page.evaluate(async () => {
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector('.pane-buttons button')).click();
    do await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 20));
    while (document.querySelector('.pane-progress label'));
    return (performance.now() - start) / 1000;
  });

/** @param {string[]} bodies Of each program's function. */
async function open(bodies) {
  await page.locator('.pane-menu button').first().click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open files' }).click();
  const fileOf = (/** @type {string} */ body, /** @type {number} */ index) => ({
    name: `agent-${index}.py`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`import gridcade\ngridcade.play(lambda state: ${body})\n`),
  });
  await (await chooser).setFiles(bodies.map(fileOf));
  // The spare interpreter starts meanwhile, as it would while a student types.
  await page.waitForTimeout(6000);
}

/** The proportional set size of all the browser's processes, in MB. Only Linux tells it. */
function megabytes() {
  /** @type {(parent: string) => string[]} */
  const family = (parent) => {
    const children = execFileSync('ps', ['-eo', 'pid=,ppid=,comm='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/ +/));
    return children
      .filter(([, ppid, name]) => ppid === parent && name !== 'ps')
      .flatMap(([pid]) => [pid, ...family(pid)]);
  };
  const kilobytes = (/** @type {string} */ pid) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return Math.round(family(String(process.pid)).reduce((sum, pid) => sum + kilobytes(pid), 0) / 1024);
}

const start = performance.now();
await page.goto(`${server.url}code.html#game=maze&seed=1`);
await progress.waitFor();
await progress.waitFor({ state: 'detached' });
console.log(`Python is ready ${((performance.now() - start) / 1000).toFixed(1)} s after the page is asked for.`);

// In the first maze, a player who stands is asked on every tick, and is never caught.
await open(['"wait"']);
await run();
await page.waitForTimeout(6000);
const seconds = await run();
const decisions = await page.evaluate(() => Number(/^end (\d+)/m.exec(window.gridcade?.replay() ?? '')?.[1]));
console.log(`A trivial agent makes ${Math.round(decisions / seconds)} decisions a second.`);

const walker = 'gridcade.shortest_path(state, gridcade.goals(state)).first_move';
await open([walker]);
await run();
console.log(`A second Run of a short game is over in ${(await run()).toFixed(2)} s.`);

for (const count of [10, 30]) {
  await open(Array(count).fill(walker));
  const took = await run();
  await page.waitForTimeout(6000);
  const memory = process.platform === 'linux' ? ` The browser then has ${megabytes()} MB.` : '';
  console.log(`A league of ${count} agents on 5 mazes takes ${took.toFixed(0)} s.${memory}`);
}
await browser.close();
server.close();
