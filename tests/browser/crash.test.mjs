import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { browser, Game, newPage, site } from './harness.mjs';

/** Runs in the page: two ways to make the real program fail in its next frame. */
function installFaults() {
  const instantiate = WebAssembly.instantiate;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  window.faults = {
    whileDrawing() {
      CanvasRenderingContext2D.prototype.putImageData = () => {
        throw new WebAssembly.RuntimeError('unreachable');
      };
    },
    ruinMemory: () => void new Uint8Array(memory.buffer).fill(0xff),
  };
}

async function start(fragment) {
  const page = await newPage();
  await page.addInitScript(installFaults);
  return Game.at(page, fragment);
}

/** Returns what the page then says. */
async function crash(game, fault) {
  // In one step, or a timer of the program's could meet the fault first.
  const failInFrame = (name) => {
    dispatchEvent(new Event('languagechange')); // asks for a frame
    window.faults[name]();
    window.clock.pass(1 / 60, 60);
  };
  await assert.rejects(game.page.evaluate(failInFrame, fault), /RuntimeError/);
  await game.page.waitForSelector('#overlay');
  return game.page.innerText('#message');
}

async function verifySavedReplay({ page }) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save the replay', { exact: true }).press('Enter'),
  ]);
  const verdict = gridcade('verify -', { input: readFileSync(await download.path()), preset: 'native' });
  assert.equal(verdict.status, 0, verdict.stderr);
  return verdict.lines[0];
}

test('a trap stops the program, and the page offers the replay up to that moment', async () => {
  const game = await start('#seed=1');
  const { tick } = await game.press('ArrowLeft', 40);
  assert.match(await crash(game, 'whileDrawing'), /has stopped.*up to this moment/);
  assert.equal((await verifySavedReplay(game)).tick, tick + 1);

  // A running program would draw for the key, and store its game on leaving.
  const stored = await game.stored();
  await game.page.keyboard.press('ArrowRight');
  await game.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  assert.equal(await game.pass(1), 0);
  assert.deepEqual(await game.stored(), stored);
});

test('when the program cannot give its replay, the page offers the stored game', async () => {
  const game = await start('#game=maze&seed=1');
  const { hash } = await game.press('ArrowRight', 10);
  await game.blur();
  await game.ticks(1);
  assert.match(await crash(game, 'ruinMemory'), /has stopped.*last stored/);
  assert.equal((await verifySavedReplay(game)).hash, hash);
});

test('a trap in main() is told as such, and is not hidden by the rest of the start', async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    crypto.getRandomValues = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await page.goto(site);
  await page.waitForSelector('#overlay:not(.loading)', { state: 'attached' });
  assert.equal(await page.isVisible('#overlay'), true);
  assert.match(await page.innerText('#message'), /has stopped.*no replay/);
});
