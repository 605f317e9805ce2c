// A short run in WebKit, which is Safari's engine, by real keys and clicks and on the real clock.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { gridcade } from '../tool/tool.mjs';
import { eventually, launchWebKit } from './webkit.mjs';

const requests = [];
const files = sirv('dist', { dev: true });
const server = createServer((request, response) => {
  requests.push(request.url);
  // The service worker would fetch every file once more.
  return request.url === '/worker.js' ? response.writeHead(404).end() : files(request, response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const site = `http://127.0.0.1:${server.address().port}/`;
const webkit = await launchWebKit();
after(async () => {
  await webkit.close();
  server.close().closeAllConnections();
});

/** The player is the only large thing in gold. */
function seeThePlayer() {
  return eventually(async () => {
    const { data } = PNG.sync.read(await webkit.screenshot());
    const isGold = (_, at) => at % 4 === 0 && data[at] > 230 && data[at + 1] > 150 && data[at + 2] < 130;
    return data.filter(isGold).length > 500;
  });
}

/** Pastes by the real keys, into a listener that keeps the text from the game. */
async function clipboard() {
  await webkit.until(() => /copied/.test(document.getElementById('announcer').lastChild?.textContent));
  await webkit.evaluate(() => {
    const take = (event) => {
      event.stopImmediatePropagation();
      window.pasted = event.clipboardData.getData('text/plain');
    };
    addEventListener('paste', take, { capture: true });
  });
  webkit.press('ctrl+v');
  return webkit.until(() => window.pasted);
}

test('PacMan plays on the canvas from one download, and the tool comes to the same state', async () => {
  await webkit.open(`${site}#seed=1&renderer=canvas`);
  assert.equal(requests.filter((url) => /gridcade-.*wasm$/.test(url)).length, 1);
  await seeThePlayer();
  webkit.press('Left');
  await webkit.until(() => window.gridcade.state().score > 0);
  webkit.press('space');
  await webkit.until(() => window.gridcade.state().paused);
  const [state, replay] = await webkit.evaluate(() => [window.gridcade.state(), window.gridcade.replay()]);
  assert.equal(gridcade('verify -', { input: replay, preset: 'native' }).lines[0].hash, state.hash);
});

test('a game that is left in full play blocks no other page, and goes on after Back', async () => {
  await webkit.open(`${site}#seed=4&renderer=canvas`);
  webkit.press('Left');
  await webkit.until(() => window.gridcade.state().score > 0);
  await webkit.open(`${site}index.html#game=maze&renderer=canvas`);
  await webkit.evaluate(() => history.go(-2));
  await webkit.until(() => window.gridcade?.state().seed === 4 && window.gridcade.state().score > 0);
  await webkit.until(() => document.querySelector('[aria-busy=false]'));
  assert.doesNotMatch(await webkit.evaluate(() => document.body.textContent), /Not saved/);
});

test('a click opens a file and copies a link, in dialogs', async () => {
  await webkit.open(`${site}#seed=2&renderer=canvas`);
  webkit.press('Left');
  await webkit.until(() => window.gridcade.state().tick > 0);
  webkit.press('e');
  webkit.press('Escape');
  await webkit.click('Share');
  await webkit.click('Copy link');
  assert.match(await clipboard(), /^http:\/\/127\.0\.0\.1:\d+\/#map=[\w-]{50,}$/);

  // A chooser that has really opened is cancelled by WebDriver.
  await webkit.evaluate(() => addEventListener('cancel', ({ target }) => (window.cancelled = target.id), true));
  webkit.press('l');
  await webkit.click('Open file');
  await webkit.until(() => window.cancelled === 'chooser');
  await webkit.giveFile('#chooser', resolve('tests/webkit/maze.txt'));
  await webkit.until(() => window.gridcade.state().game === 'maze');
});

test("a daily game's result is copied, though it waits for the database", async () => {
  await webkit.open(`${site}#game=mosaic&daily=2026-12-25&renderer=canvas`);
  await eventually(() => {
    for (const key of ['g', 'Return']) webkit.press(key);
    return webkit.evaluate(() => window.gridcade.state().status === 'finished');
  });
  await webkit.click('Share result');
  assert.match(await clipboard(), /^Gridcade · Daily mosaic, 25\sDecember\n.*#game=mosaic&daily=2026-12-25&beat=\d+$/s);
});

test('WebGL draws, and when its context is lost the canvas takes over', async () => {
  await webkit.open(`${site}#seed=3&renderer=webgl`);
  assert.equal(await webkit.evaluate(() => window.gridcade.renderer), 'webgl');
  await seeThePlayer();
  await webkit.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  webkit.press('3');
  await webkit.until(() => window.gridcade.renderer === 'canvas' && window.gridcade.state().game === 'mosaic');
  webkit.press('2');
  await seeThePlayer();
});

test('a link that is followed by more letters opens whole', async () => {
  for (const name of ['maze-turns-goto', 'arcade-versus']) {
    const replay = readFileSync(`tests/replays/${name}.txt`, 'utf8');
    for (const more of ['_', '__', '-Anna']) {
      await webkit.open(`${site}#renderer=canvas&replay=${deflateRawSync(replay).toString('base64url')}${more}`);
      assert.equal(await webkit.evaluate(() => window.gridcade.replay()), replay, `${name}${more}`);
    }
  }
});

test('a connection to the database that is lost with no event is opened again', async () => {
  await webkit.open(`${site}#game=mosaic&seed=6&renderer=canvas`);
  await webkit.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (!window.lost) (window.lost = this).close();
      const begun = transaction.apply(this, args);
      begun.addEventListener('complete', () => (window.isSaved ||= begun.hasGame));
      return begun;
    };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      this.transaction.hasGame ||= row.key.startsWith('game/') && /^seed 6$/m.test(row.value);
      return put.call(this, row);
    };
  });
  webkit.press('Return');
  await webkit.until(() => window.lost && window.isSaved);
  assert.doesNotMatch(await webkit.evaluate(() => document.body.textContent), /Not saved/);
});

test('Code runs its example, and says what came of it', async () => {
  await webkit.open(`${site}code.html#game=maze`);
  await webkit.until(() => document.querySelector('.pane-buttons button:enabled'));
  await webkit.evaluate(() => document.querySelector('.pane-buttons button').click());
  assert.match(await webkit.until(() => document.querySelector('.pane-messages').innerText), /^Result: \d+ steps/);
});
