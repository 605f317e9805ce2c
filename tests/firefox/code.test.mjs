// Code in stock Firefox.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFirefox } from '../../scripts/firefox.mjs';
import { host } from '../browser/host.mjs';
import { allRefused, prying, runaways } from '../programs.mjs';

test('in Firefox, a program plays, gets no storage and no network, and is stopped if it runs away', async (t) => {
  const { site, asked } = await host(t);
  const address = site.replace('localhost', '127.0.0.1');
  const browser = await launchFirefox();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${address}code.html#game=maze`);
  const idle = () =>
    page.waitForFunction(
      () => document.querySelector('.pane-buttons button') && !document.querySelector('.pane-progress label'),
      { timeout: 180_000 },
    );

  async function run(text) {
    await page.evaluate((program) => window.gridcade.open(program, 'test.py'), text);
    await page.waitForFunction(
      () => !document.querySelector('.pane-messages p') && document.querySelector('#screen[aria-busy=false]'),
    );
    await page.click('.pane-buttons button');
    await page.waitForSelector('.pane-messages p', { timeout: 180_000 });
    return page.$eval('.pane-messages', (messages) => messages.innerText);
  }

  await idle();
  assert.match(await run(prying(`${address}secret`)), allRefused);
  for (const [program, cause] of runaways) assert.match(await run(program), cause);
  assert.match(await run(readFileSync('examples/agent.py', 'utf8')), /^Result: \d+ steps/);
  assert.ok(![...asked].some((file) => file.endsWith('secret')));
});
