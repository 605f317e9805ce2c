// The canvas: its context, its size in the screen's own pixels, and the moments when it cannot be seen.

/**
 * GLFW's later request is given this same context, and so these settings.
 * @param {HTMLCanvasElement} canvas
 */
export function createContext(canvas) {
  // Resizing it later would wait for the shader compiler.
  canvas.width = Math.max(Math.round(innerWidth * devicePixelRatio), 1);
  canvas.height = Math.max(Math.round(innerHeight * devicePixelRatio), 1);
  // Every edge is smoothed by the shaders, nothing has depth, and most frames draw only what has changed.
  return canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Program} program
 */
export function watchCanvas(canvas, program) {
  let reported = '';
  /** @type {ResizeObserverSize | undefined} */
  let exact;

  function resize() {
    const box = canvas.getBoundingClientRect();
    /** The browser's own count is exact at fractional ratios, but is missing or stale in some browsers. */
    const pixels = (/** @type {number} */ points, /** @type {number} */ counted = -1) => {
      const estimate = points * devicePixelRatio;
      return Math.max(Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate), 1);
    };
    const width = pixels(box.width, exact?.inlineSize);
    const height = pixels(box.height, exact?.blockSize);
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size !== reported) program._on_resize(width, height, devicePixelRatio);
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
  }).observe(canvas);

  const interrupt = () => program._on_interruption();
  addEventListener('blur', interrupt);
  addEventListener('pagehide', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  // The Esc that leaves full screen never reaches the page as a key.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || interrupt());
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // or the browser never restores it
    interrupt();
  });
  canvas.addEventListener('webglcontextrestored', () => program._on_graphics_restored());
}
