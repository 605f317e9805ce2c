// Starts the page: checks the browser, loads the program, and connects the two.
import createProgram from 'gridcade-program';
import { createAudio } from './audio.js';
import { createDevice } from './device.js';
import { acceptFiles, askForFile, download, openFile, reportFile } from './files.js';
import { forwardInput } from './input.js';
import { shareLink, unpackLink } from './links.js';
import { createContext, watchCanvas } from './screen.js';
import { storage } from './storage.js';

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
const curtain = /** @type {HTMLElement} */ (document.getElementById('curtain'));
const message = /** @type {HTMLElement} */ (document.getElementById('message'));

/** @param {string} text */
function giveUp(text) {
  curtain.classList.remove('loading');
  curtain.hidden = false;
  message.textContent = text;
}

async function compile() {
  const response = await fetch('gridcade.wasm');
  if (!response.ok) throw new Error(`gridcade.wasm: ${response.status} ${response.statusText}`);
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
      audio: createAudio(),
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
        shareLink: (text) => shareLink(program, text),
        unpackLink(payload, limit) {
          linkOpened = (async () => {
            await loaded;
            const file = await unpackLink(program, payload, limit);
            if (file) await openFile(program, file, 'From a link');
          })();
        },
      },
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  const program = await loaded;
  watchCanvas(canvas, program); // which draws the first frame
  forwardInput(canvas, program);
  acceptFiles(program);
  addEventListener('pagehide', () => program._on_leaving());
  addEventListener('hashchange', () => program._on_navigation());

  curtain.hidden = true;
  await started.fired;
  await linkOpened;
  publish(program);
}

function start() {
  if (typeof WebAssembly !== 'object') {
    giveUp('Gridcade needs WebAssembly, which this browser lacks or has turned off. Try a current browser.');
    return;
  }
  if (location.protocol === 'file:') {
    giveUp('Browsers do not run this game from a disk. Put its folder on any web server, or run ./dev play.');
    return;
  }
  // The download goes on while the context is made, which takes a while too.
  const compiled = compile();
  if (!createContext(canvas)) {
    compiled.catch(() => {});
    giveUp(
      'Gridcade needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.',
    );
    return;
  }
  compiled
    .then(run)
    .catch((error) => giveUp(`Gridcade could not be loaded (${error.message}). Reload the page to try again.`));
}

start();
