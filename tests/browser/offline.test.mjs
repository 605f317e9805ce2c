import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { writeRelease } from '../../scripts/release.mjs';
import { assertPlays, Game, keptForOffline, newPage } from './harness.mjs';
import { host } from './host.mjs';

const fileIn = (folder, pattern) => `${folder}/${readdirSync(folder).find((name) => pattern.test(name))}`;

/** Replaces the folder with a release whose script, program and style all differ. */
async function publish(folder, number, { damaged = false } = {}) {
  const built = (pattern) => readFileSync(fileIn('dist', pattern));
  const customSection = Buffer.from([0, 2, 0, number]);
  const staging = `${folder}.new`;
  await writeRelease(staging, {
    script: `window.release = ${number};${built(/^gridcade.*js$/)}`,
    program: Buffer.concat([built(/^gridcade.*wasm$/), customSection]),
    style: `${built(/style.css$/)} html { order: ${number} }`,
  });
  if (damaged) writeFileSync(fileIn(staging, /^gridcade.*wasm$/), 'half uploaded');
  rmSync(folder, { recursive: true });
  renameSync(staging, folder);
}

/** The release of the page's script, and that of its style. */
const releases = (page) =>
  page.evaluate(() => [window.release ?? 0, Number(getComputedStyle(document.documentElement).order)]);

/** Looks for a new release, as the browser does after each visit, and gives the state in which its worker ends. */
async function update(page) {
  async function look() {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((wake) => (worker.onstatechange = wake));
    return worker.state;
  }
  await page.evaluate(look); // may only join a look that the browser began before the files changed
  return page.evaluate(look);
}

async function visit(page, site) {
  await page.goto('about:blank');
  const game = await Game.at(page, '#seed=1', site);
  await keptForOffline(page);
  return game;
}

const newVisitor = (url) => newPage({ sites: [url], serviceWorkers: 'allow', width: 400, height: 300 });

test('after one visit it plays with the server gone', async (t) => {
  const { url, site, stop } = await host(t);
  const page = await newVisitor(url);
  await visit(page, site);
  stop();
  await assertPlays(await visit(page, `${site}index.html?from=mail`));
});

test('a new release waits for the next visit, is taken only whole, and leaves another copy alone', async (t) => {
  const { url, site, folder, stop } = await host(t, { folders: ['games', 'games-too'] });
  const page = await newVisitor(url);
  await visit(page, `${url}games-too/`);
  const game = await visit(page, site);
  const caches = async () => (await page.evaluate(() => window.caches.keys())).filter((name) => name.includes(site));
  const [first] = await caches();
  const { tick } = await game.press('ArrowLeft', 10);

  await publish(folder, 1, { damaged: true });
  assert.equal(await update(page), 'redundant');
  assert.deepEqual(await caches(), [first]);

  await publish(folder, 1);
  assert.equal(await update(page), 'activated');
  const oldProgramIsServed = () => fetch(document.getElementById('program').href).then(({ ok }) => ok);
  assert.equal(await page.evaluate(oldProgramIsServed), true);

  await publish(folder, 2);
  assert.equal(await update(page), 'activated');
  assert.equal((await caches()).length, 2);
  assert.equal((await caches()).includes(first), false);

  await game.ticks(10);
  assert.equal((await game.state()).tick, tick + 10);
  assert.deepEqual(await releases(page), [0, 0]);

  stop();
  await visit(page, site);
  assert.deepEqual(await releases(page), [2, 2]);
  await visit(page, `${url}games-too/`);
  assert.deepEqual(await releases(page), [0, 0]);
});

test('a server that says no-store is asked first, and cleared caches are filled again', async (t) => {
  const { url, site, folder, stop } = await host(t, { headers: () => ({ 'Cache-Control': 'no-store' }) });
  const page = await newVisitor(url);
  await visit(page, site);
  await publish(folder, 1);
  await visit(page, site);
  assert.deepEqual(await releases(page), [1, 1]);

  await update(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visit(page, site);
  await page.evaluate(async () => {
    while (!(await caches.match('index.html'))) await new Promise((wake) => setTimeout(wake, 20));
  });
  stop();
  await visit(page, site);
  assert.deepEqual(await releases(page), [1, 1]);
});
