// Starts the page: checks the browser, loads the program, and connects the two.
import createProgram from 'gridcade-program';
import { createAudio } from './audio.js';
import { showCrash } from './crash.js';
import { raiseCurtain, showLoading, showProblem } from './curtain.js';
import { createDevice, watchPreferences } from './device.js';
import { acceptFiles, askForFile, download, openFile, reportFile } from './files.js';
import { manageFocus } from './focus.js';
import { createFuse } from './fuse.js';
import { forwardGamepads } from './gamepad.js';
import { forwardInput } from './input.js';
import { labelPage } from './labels.js';
import { shareLink, unpackLink } from './links.js';
import { keepForOffline } from './offline.js';
import { createContext, watchCanvas } from './screen.js';
import { storage } from './storage.js';

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
/** A file beside the page or, in the one-file page, a data URL. */
const programAddress = /** @type {HTMLLinkElement} */ (document.getElementById('program')).href;
const audio = createAudio();
const fuse = createFuse((error) => {
  audio.hush();
  showCrash(
    error,
    fuse.bypass(() => window.gridcade?.replay() ?? ''),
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

/** A promise, and the function that fulfils it. */
function signal() {
  let fire = () => {};
  const fired = new Promise((resolve) => (fire = () => resolve(undefined)));
  return { fire, fired };
}

/** @param {Program} program */
function publish(program) {
  window.gridcade = {
    state: () => JSON.parse(program.UTF8ToString(program._get_state())),
    open: (text, name = '') => openFile(program, new Blob([text]), String(name)),
    replay: () => program.UTF8ToString(program._get_replay()),
    seek: (tick) => program._on_seek(Math.max(Math.min(tick, 2 ** 31 - 1), 0)),
  };
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const started = signal();
  let linkOpened = Promise.resolve();
  let timer = 0;
  // The program starts before this is fulfilled, so what it asks for on the way has to wait.
  /** @type {Promise<Program>} */
  const loaded = new Promise((resolve, reject) => {
    createProgram({
      canvas,
      audio,
      device: createDevice(canvas),
      storage,
      page: {
        started: started.fire,
        wasReloaded: () =>
          performance.getEntriesByType('navigation').some((load) => Reflect.get(load, 'type') !== 'navigate'),
        askForTime() {
          clearTimeout(timer);
          timer = window.setTimeout(async () => (await loaded)._on_time());
        },
        askForFile: () => askForFile(program),
        reportFile,
        download,
        shareLink: (name, text, preface) => shareLink(program, name, text, preface),
        unpackLink(payload, limit) {
          linkOpened = (async () => {
            await loaded;
            const file = await unpackLink(program, payload, limit);
            if (file) await openFile(program, file, 'From a link');
          })();
        },
      },
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(fuse.fit).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  const program = await loaded;
  if (fuse.isBlown()) return; // Emscripten hands the program over even if main() has trapped
  watchCanvas(canvas, program); // which draws the first frame
  forwardInput(canvas, program);
  forwardGamepads(program);
  watchPreferences(program);
  acceptFiles(program);
  addEventListener('pagehide', () => program._on_leaving());
  addEventListener('hashchange', () => program._on_navigation());

  raiseCurtain();
  manageFocus(canvas);
  await started.fired;
  await linkOpened;
  publish(program);
  keepForOffline();
}

/** @param {unknown} error */
function showFailedLoad(error) {
  if (!fuse.isBlown()) showProblem(['notLoaded'], error, [['retry', () => location.reload()]]);
}

function start() {
  labelPage(canvas);
  showLoading();
  if (typeof WebAssembly !== 'object') return showProblem(['noWebAssembly']);
  if (programAddress.startsWith('file:')) return showProblem(['fromDisk']);
  // The download goes on while the context is made, which takes a while too.
  const compiled = compile();
  if (!createContext(canvas)) {
    compiled.catch(() => {});
    return showProblem(['noWebGl']);
  }
  compiled.then(run).catch(showFailedLoad);
}

start();
