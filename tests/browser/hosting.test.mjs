import assert from 'node:assert/strict';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { gzipSync, inflateRawSync } from 'node:zlib';
import { firstFrame, pass } from '../../scripts/driven-clock.mjs';
import { assertPlays, Game, keptForOffline, newPage } from './harness.mjs';
import { host } from './host.mjs';

test('a first visit downloads at most 560,000 bytes', async (t) => {
  const { site, asked } = await host(t);
  const page = await newPage({ sites: [site] });
  const game = await Game.at(page, '', site);
  for (const names of ['ArrowLeft Space', '2 ArrowRight', '3 n Enter g Enter']) await game.keys(names);
  assert.equal((await game.state()).board.length, 2);
  await game.keys('Escape');
  assert.equal(await game.heading(), 'MENU');
  // The service worker is blocked here, so that what it keeps for later is not counted. Its own file is.
  const files = new Set([...asked].map((file) => basename(file)).concat('worker.js', 'manifest.json', 'icon.svg'));
  const sizeOf = (name) => gzipSync(readFileSync(globSync(`dist/**/${name}`)[0]), { level: 9 }).length;
  const bytes = [...files].reduce((sum, name) => sum + sizeOf(name), 0);
  t.diagnostic(`${bytes} bytes in ${files.size} files`);
  assert.ok(bytes <= 560_000, `${bytes} bytes`);
});

test("it plays under the docs' Content-Security-Policy, and with the wrong type for .wasm", async (t) => {
  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/hosting.md', 'utf8'));
  assert.doesNotMatch(policy, /'unsafe-|\*/);
  const headers = (file) => ({
    'Content-Security-Policy': policy,
    ...(file.endsWith('.wasm') && { 'Content-Type': 'text/plain' }),
  });
  const { site } = await host(t, { headers });
  const page = await newPage({ sites: [site], serviceWorkers: 'allow' });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
  });
  const program = page.waitForResponse('**/*.wasm');
  await assertPlays(await Game.at(page, '#seed=1', site));
  assert.equal((await program).headers()['content-type'], 'text/plain');
  await keptForOffline(page);
  const game = new Game(page);
  await game.keys('Escape');
  await game.choose('Class');
  await game.choose('Guide for teachers');
  assert.notEqual(await page.locator('article').evaluate((guide) => getComputedStyle(guide).columnWidth), 'auto');

  // One breach of our own shows that the policy is in force, and is reported after any earlier one.
  await page.evaluate(() => document.head.append(Object.assign(document.createElement('base'), { href: '/' })));
  await page.waitForFunction(() => window.violations.includes('base-uri'), null, { polling: 20 });
  assert.deepEqual(await page.evaluate(() => window.violations), ['base-uri']);
});

for (const [kind, { foreign, sandbox = '' }] of Object.entries({
  'of the same origin': {},
  'of another origin': { foreign: true },
  'in a sandbox': { sandbox: 'sandbox="allow-scripts"' },
})) {
  test(`a frame ${kind} leaves the keys alone until it is clicked, and then plays`, async (t) => {
    const inner = await host(t, { headers: () => (sandbox ? { 'Access-Control-Allow-Origin': '*' } : {}) });
    const outer = foreign ? await host(t, { folders: [] }) : inner;
    writeFileSync(
      `${outer.root}/index.html`,
      `<!doctype html><input><iframe ${sandbox} src="${inner.site}#seed=1" width="500" height="400"></iframe>`,
    );
    const page = await newPage({ sites: [inner.url, outer.url], serviceWorkers: 'allow' });
    await page.goto(outer.url);
    const [frame] = page.mainFrame().childFrames();
    await firstFrame(frame);
    await pass(frame, 0.1);
    async function statusAfterKey() {
      await page.keyboard.press('ArrowLeft');
      await pass(frame, 0.2);
      return frame.evaluate(() => window.gridcade.state().status);
    }
    assert.equal(await statusAfterKey(), 'ready');

    const { x, y } = await page.locator('iframe').boundingBox();
    await page.mouse.click(x + 5, y + 200);
    await frame.waitForFunction(() => document.hasFocus(), null, { polling: 20 });
    assert.equal(await statusAfterKey(), 'playing');
  });
}

test('a dialog in a frame does not take the keys from the page around it', async (t) => {
  const { root, url, site } = await host(t);
  writeFileSync(`${root}/index.html`, `<!doctype html><input><iframe src="${site}" width="500" height="400"></iframe>`);
  const page = await newPage({ sites: [url] });
  await page.goto(url);
  const [frame] = page.mainFrame().childFrames();
  await firstFrame(frame);
  await page.focus('input');
  await frame.evaluate(() => (location.hash = 'seed=many'));
  await frame.getByRole('dialog', { name: 'CHECK THE LINK' }).waitFor();
  await page.keyboard.type('mine');
  assert.equal(await page.inputValue('input'), 'mine');

  await frame.getByRole('button', { name: 'Play anyway' }).click();
  await pass(frame, 0.1);
  await page.keyboard.press('ArrowLeft');
  await pass(frame, 0.2);
  assert.equal(await frame.evaluate(() => window.gridcade.state().status), 'playing');
});

test('a frame that may not copy shows the link in a field, and keeps a hand-in out of its address', async (t) => {
  const inner = await host(t);
  const outer = await host(t, { folders: [] });
  const address = `${inner.site}#task=7HVW400006AE`;
  writeFileSync(
    `${outer.root}/index.html`,
    `<!doctype html><iframe src="${address}" width="700" height="500"></iframe>`,
  );
  const page = await newPage({ sites: [inner.url, outer.url] });
  await page.goto(outer.url);
  const [frame] = page.mainFrame().childFrames();
  await firstFrame(frame);
  const game = new Game(frame);
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await game.ticks(2);
    }
  }
  async function shownLink() {
    const field = frame.getByRole('dialog', { name: 'COPY THE LINK' }).getByRole('textbox');
    const link = await field.inputValue();
    const selected = await field.evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd));
    assert.deepEqual([await field.isEditable(), selected], [false, link]);
    assert.ok(link.startsWith(`${inner.site}#`), link);
    return inflateRawSync(Buffer.from(link.split('replay=')[1], 'base64url')).toString();
  }
  await game.dialog.getByRole('textbox').fill('Anna');
  await press('Enter', 'Enter', 'l');
  await game.choose('Hand in');
  await game.choose('Copy link');
  assert.match(await shownLink(), /^name Anna$/m);
  assert.equal(await frame.evaluate(() => location.href), address);

  await game.choose('Close');
  assert.equal(await game.heading(), 'Hand in');
  await frame.evaluate(() => (location.hash = 'seed=1'));
  await game.until(() => window.gridcade.state().game === 'arcade');
  await press('ArrowLeft', 'Space', 'c');
  assert.equal(await shownLink(), await game.replay());
});
