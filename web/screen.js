// The game's place in the page: its size in the display's own pixels, and the moments when it cannot be seen.

/**
 * @param {HTMLElement} screen
 * @param {Program} program
 */
export function watchScreen(screen, program) {
  let reported = '';
  /** @type {ResizeObserverSize | undefined} */
  let exact;

  function resize() {
    const box = screen.getBoundingClientRect();
    /** The browser's own count is exact at fractional ratios, but is missing or stale in some browsers. */
    const pixels = (/** @type {number} */ points, /** @type {number} */ counted = -1) => {
      const estimate = points * devicePixelRatio;
      return Math.max(Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate), 1);
    };
    const width = pixels(box.width, exact?.inlineSize);
    const height = pixels(box.height, exact?.blockSize);
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size === reported) return;
    program._on_resize(width, height, devicePixelRatio);
    if (reported) program._draw_now();
    reported = size;
  }

  function watchPixelRatio() {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, { once: true });
  }

  watchPixelRatio();
  new ResizeObserver(([entry]) => {
    exact = entry.devicePixelContentBoxSize?.[0];
    resize();
  }).observe(screen);

  const interrupt = () => program._on_interruption();
  addEventListener('blur', interrupt);
  addEventListener('pagehide', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  // The Esc that leaves full screen never reaches the page as a key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || interrupt());
}
