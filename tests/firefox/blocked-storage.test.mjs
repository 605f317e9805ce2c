// Firefox's own settings that block a site's storage, which make more than storage throw.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { launchFirefox } from '../../scripts/firefox.mjs';
import { serve } from '../../scripts/static-server.mjs';

const server = await serve('dist');
const address = `http://127.0.0.1:${new URL(server.url).port}/#game=mosaic&seed=1&renderer=canvas`;
// Another address of this machine is another site.
const outer = createServer((_, response) =>
  response
    .writeHead(200, { 'Content-Type': 'text/html' })
    .end(`<iframe src="${address}" width=700 height=500></iframe>`),
).listen(0, '127.0.0.2');
await once(outer, 'listening');
after(() => {
  server.close();
  outer.close();
});

for (const [what, behaviour, url] of [
  ['all cookies blocked', 2, address],
  ["other sites' cookies blocked, in a frame", 1, `http://127.0.0.2:${outer.address().port}/`],
]) {
  test(`with ${what}, the page plays and says what is not saved`, async (t) => {
    const browser = await launchFirefox({ 'network.cookie.cookieBehavior': behaviour });
    t.after(() => browser.close());
    const page = await browser.newPage();
    // Firefox logs a refused service worker as an error even if it is caught, so this asks the page itself.
    await page.evaluateOnNewDocument(() => {
      window.uncaught = [];
      for (const type of ['error', 'unhandledrejection'])
        addEventListener(type, (event) => window.uncaught.push(String(event.message ?? event.reason)));
    });
    await page.goto(url);
    const frame = page.frames().at(-1);
    await frame.waitForFunction(() => window.gridcade || document.querySelector('#overlay:not(.loading)'));
    assert.equal(await frame.$eval('#overlay', (overlay) => (overlay.hidden ? '' : overlay.innerText)), '');
    await frame.evaluate(() => document.getElementById('screen').focus());
    await page.keyboard.press('Enter');
    await frame.waitForFunction(() => window.gridcade.state().tick === 1);
    await frame.waitForFunction(() => /Not saved.*your games/.test(document.body.textContent));
    assert.deepEqual(await frame.evaluate(() => window.uncaught), []);
  });
}
