// The two canvases, one for each renderer, and what this browser's WebGL is good for. Only one is in the page.

/** As `render::WebGl`. */
const webGlIs = { unusable: 0, onGpu: 1, demanded: 2 };
/** `failIfMajorPerformanceCaveat` misses some of these. */
const softwareNames = /swiftshader|llvmpipe|softpipe|basic render|software/i;

const demanded = () => new URLSearchParams(location.hash.slice(1)).get('renderer');

/** @param {WebGL2RenderingContext} gl */
function isOnGpu(gl) {
  // Some browsers give their own name, and the driver's only through an extension.
  const name = String(gl.getParameter(gl.RENDERER));
  const extension = name.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return !softwareNames.test(extension ? gl.getParameter(extension.UNMASKED_RENDERER_WEBGL) : name);
}

/**
 * The shaders' `flat` values are the same at every corner. Direct3D and Metal take them from the first, and are slow to
 * imitate WebGL, which takes them from the last.
 * @param {WebGL2RenderingContext} gl
 */
function takeFlatValuesFromFirstVertex(gl) {
  const extension = gl.getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * @param {HTMLCanvasElement} plain The 2D canvas, which is in the page at the start.
 * @returns {PageRenderers}
 */
export function createRenderers(plain) {
  const pen = /** @type {CanvasRenderingContext2D} */ (plain.getContext('2d', { alpha: false }));
  const accelerated = /** @type {HTMLCanvasElement} */ (plain.cloneNode());
  /** @type {WebGL2RenderingContext | null | undefined} Undefined until it has been asked for. */
  let gl;
  /** @type {ImageData | undefined} A view of the program's picture. */
  let image;

  function rateWebGl() {
    if (demanded() === 'canvas') return webGlIs.unusable;
    // GLFW's later request is given this same context, and so these settings. Every edge is smoothed by the shaders,
    // nothing has depth, and most frames draw only what has changed.
    gl ??= accelerated.getContext('webgl2', {
      alpha: false,
      antialias: false,
      depth: false,
      preserveDrawingBuffer: true,
      failIfMajorPerformanceCaveat: demanded() !== 'webgl',
    });
    if (!gl || gl.isContextLost()) return webGlIs.unusable;
    takeFlatValuesFromFirstVertex(gl);
    if (demanded() === 'webgl') return webGlIs.demanded;
    return isOnGpu(gl) ? webGlIs.onGpu : webGlIs.unusable;
  }

  return {
    current: () => (accelerated.isConnected ? 'webgl' : 'canvas'),
    use(isForWebGl) {
      const [next, last] = isForWebGl ? [accelerated, plain] : [plain, accelerated];
      last.replaceWith(next);
      last.width = last.height = 1; // frees its memory
      return next;
    },
    putPixels(bytes, columns, part) {
      // Making an ImageData costs as much as putting a patch, so the last one is used while it is the same view.
      const isSame = image?.data.length === bytes.length && image.data.byteOffset === bytes.byteOffset;
      if (!image || !isSame || image.width !== columns) image = new ImageData(bytes, columns);
      pen.putImageData(image, 0, 0, ...part);
    },
    watch(program) {
      const report = () => program._on_webgl(rateWebGl());
      accelerated.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); // or the browser never restores it
        if (accelerated.isConnected) program._on_interruption();
        report();
      });
      accelerated.addEventListener('webglcontextrestored', report);
      plain.addEventListener('contextrestored', () => program._on_canvas_cleared());
      addEventListener('hashchange', () => demanded() && report());
      report();
    },
  };
}
