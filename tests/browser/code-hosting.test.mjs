import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Coder } from './code.mjs';
import { assertPlays, Game, keptForOffline, newPage } from './harness.mjs';
import { host } from './host.mjs';

const policies = [...readFileSync('docs/hosting.md', 'utf8').matchAll(/^Content-Security-Policy: (.+)$/gm)].map(
  ([, policy]) => policy,
);

async function enterCode(game) {
  await game.keys('Escape');
  await game.button('Code').click();
  return Coder.in(game.page);
}

test("Code is no part of a visit or of the worker's first download, and works offline after one use", async (t) => {
  const { site, asked, stop } = await host(t, {
    headers: (file) => ({ 'Content-Security-Policy': policies[file.endsWith('code.html') ? 1 : 0] }),
  });
  const page = await newPage({ width: 1280, height: 720, sites: [site, 'blob:', 'data:'], serviceWorkers: 'allow' });
  const game = await Game.at(page, '#game=maze', site);
  await keptForOffline(page);
  assert.deepEqual(
    [...asked].filter((file) => /\/code[^/]*$/.test(file)),
    [],
  );
  await enterCode(game);
  stop();

  const coder = await enterCode(await Game.at(page, '#game=maze', site));
  assert.match(await coder.run(), /^Result: \d+ steps/);
  assert.equal(await page.locator('.cm-editor').evaluate((editor) => getComputedStyle(editor).display), 'flex');
});

test('a first visit that goes straight to Code is enough for that too', async (t) => {
  const { site, stop } = await host(t);
  const { page } = await Coder.open('#game=maze', { address: site, serviceWorkers: 'allow' });
  const count = (files) => files.filter((file) => file.includes('/code-python')).length;
  const keptFiles = async () =>
    (await (await caches.open((await caches.keys())[0] ?? 'none')).keys()).map(({ url }) => url);
  await keptForOffline(page);
  for (let tries = 0; tries < 600 && count(await page.evaluate(keptFiles)) < 4; tries++) await page.waitForTimeout(100);
  stop();
  await page.reload();
  assert.match(await (await Coder.in(page)).run(), /^Result: /);
});

test("under the players' policy, only Python is lost, and the page says so", async (t) => {
  const { site } = await host(t, { headers: () => ({ 'Content-Security-Policy': policies[0] }) });
  const coder = await Coder.open('#seed=1', { address: site });
  assert.match(await coder.part('messages'), /Python cannot run here/);
  await assertPlays(coder);
});

test('offline before its first use, Code says so and the game stays', async (t) => {
  const { site, stop } = await host(t);
  const game = await Game.at(await newPage({ sites: [site] }), '#seed=1', site);
  stop();
  await game.keys('Escape');
  await game.choose('Code');
  await game.until(() => document.getElementById('toast').textContent.includes('needs the network once'));
});
