// Plays one page in a fresh browser, by real keys and in real time, and measures what that costs.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../scripts/chromium.mjs';
import { serve } from '../scripts/static-server.mjs';

/**
 * @typedef {object} Trial
 * @property {string} folder
 * @property {[number, number]} size
 * @property {string} [fragment]
 * @property {string} [map] One to open before playing.
 * @property {string[]} [opening] Keys to press before the measuring starts.
 * @property {string[][]} turns The keys for each half second.
 * @property {string} [pause] The key that brings the page to rest.
 * @property {boolean} [lacksWebGl]
 */

/** Runs in the page: counts the frames that follow another at once, with their time. */
function installProbe() {
  const probe = { frames: 0, framesMs: 0 };
  const request = window.requestAnimationFrame;
  /** @type {number | undefined} */
  let runningFrame;
  window.requestAnimationFrame = (callback) => {
    const previous = runningFrame;
    return request((time) => {
      if (previous !== undefined) {
        probe.frames++;
        probe.framesMs += time - previous;
      }
      runningFrame = time;
      callback(time);
      runningFrame = undefined;
    });
  };
  Object.assign(window, { probe });
}

/** @param {Trial} trial */
export async function measure({ folder, size, fragment = '', map, opening = [], turns, pause = 'Space', lacksWebGl }) {
  const server = await serve(folder);
  const browser = await launchChromium(lacksWebGl ? ['--disable-3d-apis'] : []);
  const page = await browser.newPage({ viewport: { width: size[0], height: size[1] }, serviceWorkers: 'block' });
  await page.addInitScript(installProbe);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const system = await browser.newBrowserCDPSession();

  async function sample() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    /** @type {{ frames: number, framesMs: number}} */
    const probe = await page.evaluate(() => Reflect.get(window, 'probe'));
    return {
      ...probe,
      seconds: performance.now() / 1000,
      scriptMs: 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN),
      cpuMs: 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    };
  }

  await page.goto(server.url + fragment);
  await sleep(1500);
  if (map) await page.evaluate((text) => window.gridcade?.open(text), map);
  for (const key of opening) await page.keyboard.press(key, { delay: 50 });
  await sleep(1000);
  const begun = await sample();
  for (const keys of turns) {
    if (keys.length === 0) await sleep(500);
    for (const key of keys) await page.keyboard.press(key, { delay: 500 / keys.length });
  }
  const played = await sample();
  await page.keyboard.press(pause);
  await sleep(pause === 'Space' ? 1000 : 4000);
  const paused = await sample();
  await sleep(1000);
  const rested = await sample();
  await browser.close();
  server.close();

  return {
    framesASecond: (1000 * (played.frames - begun.frames)) / (played.framesMs - begun.framesMs),
    cpuMsASecond: (played.cpuMs - begun.cpuMs) / (played.seconds - begun.seconds),
    scriptMsAFrame: (played.scriptMs - begun.scriptMs) / (played.frames - begun.frames),
    restingScriptMs: rested.scriptMs - paused.scriptMs,
  };
}
