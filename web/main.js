// Starts the page: checks the browser, loads the program, and connects the two.
import createProgram from 'gridcade-program';
import { createAudio } from './audio.js';
import { showCrash } from './crash.js';
import { hideOverlay, showLoading, showProblem } from './status-overlay.js';
import { connect, createDatabase } from './database.js';
import { createDialog } from './dialog.js';
import { appendToExport, exportData, finishExport } from './exports.js';
import { createDevice, watchPreferences } from './device.js';
import { acceptFiles, chooseFile, download, giveFile, openFile, reportFile } from './files.js';
import { manageFocus } from './focus.js';
import { createCrashGuard } from './crash-guard.js';
import { forwardGamepads } from './gamepad.js';
import { forwardKeys, forwardPointer } from './input.js';
import { labelPage } from './labels.js';
import { shareLines, shareLink, unpackLink } from './links.js';
import { keepForOffline } from './offline.js';
import { createContext, watchCanvas } from './screen.js';
import { storage } from './storage.js';

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
const toast = /** @type {HTMLElement} */ (document.getElementById('toast'));
/** A file beside the page or, in the one-file page, a data URL. */
const programAddress = /** @type {HTMLLinkElement} */ (document.getElementById('program')).href;
const audio = createAudio();
const guard = createCrashGuard((error) => {
  audio.hush();
  showCrash(
    error,
    guard.bypass(() => window.gridcade?.replay() ?? ''),
  );
  delete window.gridcade;
});

async function compile() {
  const response = await fetch(programAddress);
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

/** @param {Program} program */
function publish(program) {
  window.gridcade = {
    state: () => JSON.parse(program.UTF8ToString(program._get_state())),
    open: (text, name = '') => openFile(program, new Blob([text]), String(name)),
    replay: () => program.UTF8ToString(program._get_replay()),
    exportData: () => exportData(program),
    seek: (tick) => program._on_seek(Math.max(Math.min(tick, 2 ** 31 - 1), 0)),
  };
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  /** @type {ReturnType<typeof signal<void>>} */
  const started = signal();
  /** @type {ReturnType<typeof signal<Program>>} The program starts before this is fulfilled, so its answers have to wait. */
  const { fire: connected, fired: loaded } = signal();
  /** @type {Promise<unknown>} */
  let linkOpened = Promise.resolve();
  let timer = 0;
  forwardKeys(loaded);
  /** @type {Program} */
  const program = await new Promise((resolve, reject) => {
    createProgram({
      canvas,
      audio,
      device: createDevice(canvas),
      dialog: createDialog(canvas, loaded),
      database: createDatabase(loaded),
      storage,
      page: {
        started: started.fire,
        wasReloaded: () =>
          performance.getEntriesByType('navigation').some((load) => Reflect.get(load, 'type') !== 'navigate'),
        wakeAfter(milliseconds) {
          clearTimeout(timer);
          timer = window.setTimeout(async () => (await loaded)._on_wake(), Math.ceil(milliseconds));
        },
        chooseFile: () => chooseFile(program),
        reportFile,
        download,
        appendToExport,
        finishExport,
        shareLink: (start, text) => shareLink(program, start, text),
        shareLines: (lines, fragment) => shareLines(program, lines, fragment),
        showToast: (text) => (toast.textContent = text),
        unpackLink(payload, limit) {
          linkOpened = unpackLink(program, payload, limit).then(
            (file) => file && giveFile(program, file, program._on_link),
          );
        },
      },
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(guard.wrap).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  if (guard.hasCrashed()) return; // Emscripten hands the program over even if main() has trapped
  connected(program);
  watchCanvas(canvas, program);
  forwardPointer(canvas, program);
  forwardGamepads(program);
  watchPreferences(program);
  acceptFiles(program);
  addEventListener('hashchange', () => program._on_address());

  await started.fired;
  program._draw_now();
  hideOverlay();
  manageFocus(canvas);
  await linkOpened;
  publish(program);
  keepForOffline();
}

/** @param {unknown} error */
function showFailedLoad(error) {
  if (!guard.hasCrashed()) showProblem(['notLoaded'], error, [['retry', () => location.reload()]]);
}

function start() {
  labelPage(canvas);
  showLoading();
  if (typeof WebAssembly !== 'object') return showProblem(['noWebAssembly']);
  if (programAddress.startsWith('file:')) return showProblem(['fromDisk']);
  // The download goes on while the context is made, which takes a while too.
  const compiled = compile();
  connect().catch(() => {}); // the program is told when it asks
  if (!createContext(canvas)) {
    compiled.catch(() => {});
    return showProblem(['noWebGl']);
  }
  compiled.then(run).catch(showFailedLoad);
}

start();
