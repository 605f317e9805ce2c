// One Python interpreter, in a worker of a frame that has no origin and may fetch nothing.

/** @import {PythonEvent} from './events.js' */

/** A host's policy allows this script by its hash, so docs/hosting.md changes with it. */
const frameScript = `onmessage = ({ data, ports: [port, failures] }) => {
  onmessage = null;
  const worker = new Worker(data.worker, { type: 'module' });
  worker.onerror = () => failures.postMessage(null);
  worker.postMessage(data.files, [port]);
};`;
const framePolicy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
/** A frame whose script is forbidden says nothing at all. */
const longestSilenceMs = 10_000;

/** A question and a line of output cross as plain strings, which is faster. */
export class Sandbox {
  /** @type {(event: PythonEvent) => void} */
  onEvent = () => {};
  #frame = document.createElement('iframe');
  #channel = new MessageChannel();

  /** @param {PythonFiles} files */
  constructor(files) {
    const frame = this.#frame;
    const failures = new MessageChannel();
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${framePolicy}"><script>${frameScript}</script>`;
    /** @type {Promise<void>} It is rejected if Python cannot start. */
    this.ready = new Promise((resolve, reject) => {
      let timer = 0;
      frame.onload = () => {
        timer = window.setTimeout(reject, longestSilenceMs);
        const worker = `data:text/javascript,${encodeURIComponent(PYTHON_WORKER)}`;
        frame.contentWindow?.postMessage({ worker, files }, '*', [this.#channel.port2, failures.port2]);
      };
      failures.port1.onmessage = reject;
      this.#channel.port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data === 'failed') reject();
        if (data !== 'ready') return;
        resolve();
        // From here on, a stranger's program may be writing.
        this.#channel.port1.onmessage = ({ data }) =>
          this.onEvent(
            typeof data === 'string'
              ? { kind: 'output', text: data, line: 0 }
              : { kind: String(data?.kind), text: String(data?.text), line: Number(data?.line) },
          );
      };
    });
    document.documentElement.append(frame);
  }

  /** @type {(program: string | null, question: string) => void} */
  ask(program, question) {
    this.#channel.port1.postMessage(program === null ? question : { program, question });
  }

  /** It ends the worker, whatever that is doing. */
  destroy() {
    this.#channel.port1.onmessage = null;
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
