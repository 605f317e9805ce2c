// Starts the page: checks the browser, loads the program, and connects the two.
import createProgram from 'gridcade-program';
import { createAudio } from './audio.js';
import { showCaption } from './caption.js';
import { printSheets } from './classroom/sheets.js';
import { showCrash } from './crash.js';
import { hideOverlay, showLoading, showProblem } from './status-overlay.js';
import { connect, createDatabase } from './database.js';
import { createDialog } from './dialog.js';
import { appendToExport, exportData, finishExport } from './exports.js';
import { createDevice, watchPreferences } from './device.js';
import { acceptFiles, chooseFile, download, openText, readFile, reportBatch } from './files.js';
import { manageFocus } from './focus.js';
import { createCrashGuard } from './crash-guard.js';
import { forwardGamepads } from './gamepad.js';
import { forwardKeys, forwardPointer } from './input.js';
import { labelPage } from './labels.js';
import { beginCopy, beginShare, copy } from './links.js';
import { toUtf8 } from './decoding.js';
import { keepForOffline } from './offline.js';
import { site, unpack } from './packing.js';
import { loadTranslations, openCode } from './parts.js';
import { savePicture } from './pictures.js';
import { createRenderers } from './renderers.js';
import { watchScreen } from './screen.js';
import { storage } from './storage.js';
import { answer, withBytes } from './texts.js';
import { addFace } from './typeface.js';

const screen = /** @type {HTMLElement} */ (document.getElementById('screen'));
const toast = /** @type {HTMLElement} */ (document.getElementById('toast'));
/** A file beside the page or, in the one-file page, a data URL. */
const programAddress = /** @type {HTMLLinkElement} */ (document.getElementById('program')).href;
/** Then the page's own files are of another origin, and it may not even ask for a service worker. */
const isSandboxed = window.origin === 'null';
/** @type {ReturnType<typeof signal<Program>>} The program starts before this is fulfilled, so its answers have to wait. */
const { fire: connected, fired: loaded } = signal();
export { loaded };
const audio = createAudio(async (now) => (await loaded)._on_music_time(now));
const guard = createCrashGuard((error) => {
  audio.hush();
  audio.stopMusic();
  showCrash(
    error,
    guard.bypass(() => window.gridcade?.replay() ?? ''),
  );
  delete window.gridcade;
});

async function compile() {
  // These are a preload's own settings, and WebKit uses the preloaded file only if they are the same.
  const response = await fetch(programAddress, isSandboxed ? {} : { mode: 'no-cors', credentials: 'include' });
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  // Streaming is faster, but browsers allow it only when the server gives the right type.
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * A promise, and the function that fulfils it.
 * @template T
 */
function signal() {
  /** @type {(value: T) => void} */
  let fire = () => {};
  /** @type {Promise<T>} */
  const fired = new Promise((resolve) => (fire = resolve));
  return { fire, fired };
}

/**
 * @param {Program} program
 * @param {PageRenderers} renderers
 */
function publish(program, renderers) {
  // Asking for WebGL can take longer than all the rest of a start, so it waits until the first frame is seen.
  let isWatching = false;
  function chooseRenderer() {
    if (!isWatching) renderers.watch(program);
    isWatching = true;
    return renderers.current();
  }
  requestAnimationFrame(() => setTimeout(chooseRenderer));

  window.gridcade = {
    get renderer() {
      return chooseRenderer();
    },
    state: () => JSON.parse(program.UTF8ToString(program._get_state())),
    open: (text, name = '') => openText(program, text, String(name)),
    replay: () => program.UTF8ToString(program._get_replay()),
    exportData: () => exportData(program),
    seek: (tick) => program._on_seek(Math.max(Math.min(tick, 2 ** 31 - 1), 0)),
  };
}

const wasReloaded = () =>
  performance.getEntriesByType('navigation').some((load) => Reflect.get(load, 'type') !== 'navigate');

/**
 * @param {WebAssembly.Module} module
 * @param {PageCode} [code]
 */
async function run(module, code) {
  /** @type {ReturnType<typeof signal<void>>} */
  const started = signal();
  let timer = 0;
  forwardKeys(screen, loaded);
  const canvas = /** @type {HTMLCanvasElement} */ (screen.firstElementChild);
  const renderers = createRenderers(canvas);
  /** @type {Program} */
  const program = await new Promise((resolve, reject) => {
    createProgram({
      canvas,
      screen,
      renderers,
      audio,
      device: createDevice(screen),
      dialog: createDialog(screen, loaded),
      database: createDatabase(loaded),
      storage,
      code,
      page: {
        started: started.fire,
        wasReloaded,
        wakeAfter(milliseconds) {
          clearTimeout(timer);
          timer = window.setTimeout(async () => (await loaded)._on_wake(), Math.ceil(milliseconds));
        },
        site,
        async unpack(request, payload, limit) {
          const { file, isWhole } = await unpack(payload, limit);
          withBytes(program, toUtf8(await file.arrayBuffer()), (text, size) =>
            program._on_unpacked(request, text, size, isWhole),
          );
        },
        loadTranslations: async (request, language) => answer(await loaded, request, await loadTranslations(language)),
        openCode: (request) => openCode().catch((error) => answer(program, request, String(error))),
        print: (json) => printSheets(JSON.parse(json)),
        savePicture: (name, json) => savePicture(name, JSON.parse(json).picture),
        chooseFile: () => chooseFile(program),
        readFile: (...wanted) => readFile(program, ...wanted),
        reportBatch,
        download,
        appendToExport,
        finishExport,
        beginCopy,
        beginShare,
        copy: (request, ...link) => copy(program, request, ...link),
        addFace,
        showCaption,
        showToast: (text) => (toast.textContent = text),
      },
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => done(guard.wrap(instance)))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  if (guard.hasCrashed()) return; // Emscripten hands the program over even if main() has trapped
  connected(program);
  watchScreen(screen, program);
  forwardPointer(screen, program);
  forwardGamepads(program);
  watchPreferences(program);
  acceptFiles(program);
  addEventListener('hashchange', () => program._on_address());

  await started.fired;
  program._draw_now();
  hideOverlay();
  manageFocus(screen);

  publish(program, renderers);
  keepForOffline();
}

/** @param {unknown} error */
function showFailedLoad(error) {
  // A file that does not compile is either damaged or too new for this browser.
  /** @type {import('./words.js').Word[]} */
  const sentences = error instanceof WebAssembly.CompileError ? ['notLoaded', 'oldBrowser'] : ['notLoaded'];
  if (!guard.hasCrashed()) showProblem(sentences, error, [['retry', () => location.reload()]]);
}

/** @param {PageCode} [code] What only Code's page has. */
export function start(code) {
  labelPage(screen);
  showLoading();
  if (typeof WebAssembly !== 'object') return showProblem(['noWebAssembly']);
  // It came with WebAssembly's SIMD in Safari 16.4, and after that in the others.
  if (typeof CompressionStream === 'undefined') return showProblem(['oldBrowser']);
  if (programAddress.startsWith('file:')) return showProblem(['fromDisk']);
  connect().catch(() => {}); // the program is told when it asks
  loadTranslations(document.documentElement.lang); // so that they are there when the program asks
  compile()
    .then((module) => run(module, code))
    .catch(showFailedLoad);
}
