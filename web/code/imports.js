// What the C++ in src/platform/code/ can call, as ../imports.js is for the rest.

addToLibrary({
  /** @type {(json: number) => void} */
  code_show_pane: (json) => Module.code?.showPane(UTF8ToString(json)),
  /** @type {(revision: number, text: number, isReadOnly: number) => void} */
  code_show_text: (revision, text, isReadOnly) => Module.code?.showText(revision, UTF8ToString(text), isReadOnly !== 0),
  code_leave: () => location.assign('./'),
  /** @type {(interpreter: number, program: number, question: number, timeoutMs: number) => void} */
  python_ask: (interpreter, program, question, timeoutMs) =>
    Module.code?.ask(interpreter, program ? UTF8ToString(program) : null, UTF8ToString(question), timeoutMs),
  /** @type {(interpreter: number) => void} */
  python_discard: (interpreter) => Module.code?.discard(interpreter),
});
