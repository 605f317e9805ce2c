import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { launchChromiumWithProfile } from '../../scripts/chromium.mjs';
import { scratch } from '../tool/tool.mjs';
import { host } from './host.mjs';

test('the browser finds the page installable, and would not without its icon', async (t) => {
  const { url, root } = await host(t, { folders: ['whole', 'no-icon'] });
  rmSync(`${root}/no-icon/assets/icon.svg`);
  // The other tests' contexts are private windows, from which nothing can be installed.
  const context = await launchChromiumWithProfile(`${scratch}/profile`);
  t.after(() => context.close());
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  async function errorsAt(folder) {
    await page.goto(url + folder);
    return (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
  }
  assert.deepEqual(await errorsAt('whole/'), []);
  assert.notDeepEqual(await errorsAt('no-icon/'), []);
});
