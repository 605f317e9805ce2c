// Puts a page's frames under a script's control, so that what it shows does not depend on the machine's speed.

/** @typedef {{pass(seconds: number, hertz: number): number}} Clock */

/** Runs in the page, before its own scripts. */
function install() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  /** @type {Clock} */
  const clock = {
    pass(seconds, hertz) {
      let drawn = 0;
      for (let left = Math.round(seconds * hertz); left > 0; left--) {
        now += 1000 / hertz;
        drawn += waiting.length;
        for (const callback of waiting.splice(0)) callback(now);
      }
      return drawn;
    },
  };
  Object.assign(window, { clock });
}

/**
 * Lets time pass on a screen of the given refresh rate, and returns how many frames the page drew. It waits until
 * the page has no work left, before and after.
 * @param {import('playwright-core').Page} page
 * @param {number} seconds
 */
export function pass(page, seconds, hertz = 60) {
  return page.evaluate(
    async ([s, hz]) => {
      // The database answers by the browser's own clock. A page that has crashed never stops being busy.
      const isBusy = () => 'gridcade' in window && document.querySelector('#screen[aria-busy=true]');
      const settle = async () => {
        while (isBusy()) await new Promise((resolve) => setTimeout(resolve));
      };
      await settle();
      const drawn = /** @type {Clock} */ (Reflect.get(window, 'clock')).pass(s, hz);
      await settle();
      return drawn;
    },
    [seconds, hertz],
  );
}

/**
 * Lets the page draw until `window.gridcade` exists.
 * @param {import('playwright-core').Page} page
 */
export async function firstFrame(page) {
  const drawn = () => /** @type {Clock} */ (Reflect.get(window, 'clock')).pass(1 / 60, 60) >= 0 && 'gridcade' in window;
  await page.waitForFunction(drawn, null, { polling: 20 });
  // The page would choose its renderer at some moment of the browser's own clock.
  await page.evaluate(() => window.gridcade?.renderer);
}

/** @param {import('playwright-core').BrowserContext} context */
export function driveClock(context) {
  return context.addInitScript(install);
}

/**
 * A screenshot of what the page shows now.
 * @param {import('playwright-core').Page} page
 * @param {string} [path]
 */
export async function capture(page, path) {
  // A frame of no length moves nothing, but shows the last event.
  await pass(page, 1e-9, 1e9);
  return page.screenshot({ path, animations: 'disabled' });
}
