// Times a piece of the page's long work, and sees whether it keeps drawing and shows its progress.

/** Runs in the page. */
function installWatch() {
  const watch = { longestFrameMs: 0, shown: new Set() };
  let last = performance.now();
  function frame() {
    watch.longestFrameMs = Math.max(watch.longestFrameMs, performance.now() - last);
    last = performance.now();
    watch.shown.add(/\d+%/.exec(document.querySelector('#dialog[open] #paragraphs')?.textContent ?? '')?.[0]);
    requestAnimationFrame(frame);
  }
  frame();
  Object.assign(window, { watch });
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} text The work is done once the caption, or the dialog's heading, facts or paragraphs, have this.
 * @param {() => Promise<unknown>} start
 */
export async function watchFrames(page, text, start) {
  await page.evaluate(installWatch);
  const began = performance.now();
  await start();
  /** @param {string} wanted */
  const isShown = (wanted) =>
    [...document.querySelectorAll('#heading, #facts, #paragraphs, #caption')].some((part) =>
      part.textContent.includes(wanted),
    );
  await page.waitForFunction(isShown, text, { timeout: 300_000 });
  const ms = performance.now() - began;
  /** @type {{longestFrameMs: number, progress: number}} */
  const seen = await page.evaluate(() => {
    const { longestFrameMs, shown } = Reflect.get(window, 'watch');
    return { longestFrameMs, progress: shown.size - 1 };
  });
  return { ms, ...seen };
}
