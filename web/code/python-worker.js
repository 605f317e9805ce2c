// Runs in the sandbox: starts Pyodide from the files that it is given, and passes questions to runner.py.

const mostMemoryBytes = 256 << 20;
const pageBytes = 65_536;

/** Python then raises MemoryError, long before the device runs short. */
function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * pageBytes > mostMemoryBytes) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** @param {PythonFiles} files */
async function loadPython(files) {
  const load = (/** @type {string} */ name) =>
    import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  /** @type {typeof import('pyodide')} */
  const { loadPyodide } = await load('pyodide.mjs');
  // Pyodide fetches its other two files. The real fetch would be refused, and stays for whoever tries it.
  const realFetch = self.fetch;
  self.fetch = async (address) =>
    new Response(files[String(address).split('/').pop() ?? ''], { headers: { 'Content-Type': 'application/wasm' } });
  const python = await loadPyodide({
    indexURL: 'https://python.invalid/',
    createPyodideModule: (await load('pyodide.asm.mjs')).default,
    lockFileContents: PYTHON_SOURCES.lock,
  });
  self.fetch = realFetch;
  return python;
}

self.onmessage = async ({ data: files, ports: [port] }) => {
  /** @type {(kind: string, text: string, line: number) => void} */
  const report = (kind, text, line) => port.postMessage(kind === 'output' ? text : { kind, text, line });
  port.postMessage('starting');
  try {
    limitMemory();
    const python = await loadPython(files);
    const runner = python.runPython(`${PYTHON_SOURCES.runner}\nRunner`)(PYTHON_SOURCES.module, report);
    const answer = runner.answer.copy();
    port.onmessage = ({ data }) => {
      try {
        answer(data.program, data.question ?? data);
      } catch (error) {
        report('crash', String(error), 0);
      }
    };
    port.postMessage('ready');
  } catch (error) {
    console.warn(error);
    port.postMessage('failed');
  }
};
