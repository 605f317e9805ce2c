// Fetches Python, and carries the program's questions to its interpreters.
import { withTexts } from '../texts.js';
import { eventKinds } from './events.js';
import { Sandbox } from './sandbox.js';

/** @import {PythonEvent} from './events.js' */

/** As `Loading::State`. */
const loading = { downloading: 0, starting: 1, ready: 2, notDownloaded: 3, notAllowed: 4 };
/** More than the program takes for one decision, so that it is the program that names the limit. */
const longestText = 200_000;

/**
 * @param {(percent: number) => void} report
 * @returns {Promise<PythonFiles>}
 */
async function download(report) {
  const total = PYTHON_FILES.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const entries = PYTHON_FILES.map(async ({ name, address }) => {
    const { ok, body } = await fetch(address);
    if (!ok || !body) throw new Error(`${address} is missing`);
    const counter = new TransformStream({
      transform(bytes, output) {
        report(Math.floor((100 * (received += bytes.length)) / total));
        output.enqueue(bytes);
      },
    });
    return [name, await new Response(body.pipeThrough(counter)).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Whatever was fetched before the service worker had taken over has not passed through it. */
async function keepForOffline() {
  (await navigator.serviceWorker?.ready)?.active?.postMessage('keep Code');
}

/**
 * @param {Promise<Program>} loaded
 * @returns {Pick<PageCode, 'ask' | 'discard'>}
 */
export function createPython(loaded) {
  /** @type {Program} */
  let program;
  const report = (/** @type {number} */ state, percent = 0) => program._on_python_loading(state, percent);
  const files = loaded.then((given) => {
    program = given;
    return download((percent) => report(loading.downloading, percent));
  });

  /** @returns {Promise<Sandbox>} If Python cannot run, the program is told, and this is never fulfilled. */
  const startSandbox = () =>
    new Promise((resolve) => {
      files.then(
        (fetched) => {
          const sandbox = new Sandbox(fetched);
          sandbox.ready.then(
            () => resolve(sandbox),
            () => report(loading.notAllowed),
          );
        },
        () => report(loading.notDownloaded),
      );
    });
  /** One is always started ahead, since that takes seconds. */
  let spare = startSandbox();
  files.then(
    () => report(loading.starting),
    () => {},
  );
  spare.then(() => report(loading.ready)).then(keepForOffline);

  /** @type {({sandbox: Promise<Sandbox>} | undefined)[]} */
  const interpreters = [];
  let timer = 0;

  /** @type {(index: number, event: PythonEvent) => void} */
  function deliver(index, { kind, text, line }) {
    const known = eventKinds.indexOf(eventKinds.includes(kind) ? kind : 'crash');
    withTexts(program, [text.slice(0, longestText).replaceAll('\0', '\uFFFD')], (pointer) =>
      program._on_python_event(index, known, pointer, line),
    );
  }

  /** @param {number} index */
  function takeSpare(index) {
    const interpreter = { sandbox: spare };
    spare = spare.then(startSandbox);
    interpreter.sandbox.then((sandbox) => (sandbox.onEvent = (event) => deliver(index, event)));
    return interpreter;
  }

  return {
    async ask(index, source, question, timeoutMs) {
      clearTimeout(timer);
      const interpreter = (interpreters[index] ??= takeSpare(index));
      const sandbox = await interpreter.sandbox;
      if (interpreters[index] !== interpreter) return;
      sandbox.ask(source, question);
      timer = window.setTimeout(() => deliver(index, { kind: 'timeout', text: '', line: 0 }), timeoutMs);
    },
    discard(index) {
      interpreters[index]?.sandbox.then((sandbox) => sandbox.destroy());
      interpreters[index] = undefined;
    },
  };
}
