// The contract between Code's glue and its program. Only Code's page has these.

/** What src/platform/code/code_page.cpp exports. */
interface Program {
  _on_pane_press(button: number): void;
  _on_program_text(revision: number, text: number): void;
  _on_python_loading(state: number, percent: number): void;
  _on_python_event(interpreter: number, kind: number, text: number, line: number): void;
}

interface PageCode {
  showPane(json: string): void;
  showText(revision: number, text: string, isReadOnly: boolean): void;
  ask(interpreter: number, program: string | null, question: string, timeoutMs: number): void;
  discard(interpreter: number): void;
}

interface PaneButton {
  text: string;
  /** It is empty if the button cannot be pressed. */
  id: string;
  label: string;
  look: string;
  chosen: boolean;
}

/** As src/code/pane.cpp writes it. */
interface PaneDescription {
  style: Record<string, string>;
  menu: PaneButton[];
  heading: { title: string; stars: string; label: string };
  paragraphs: string[];
  choices: PaneButton[];
  buttons: PaneButton[];
  progress?: { label: string; percent: number };
  table: PaneButton[][];
  editor?: { faultyLine: number; label: string };
  games: PaneButton[];
  messages: { text: string; colour: string }[];
  steps?: PaneButton[];
  moment?: string;
  pointed?: string;
  notes?: string;
  stateLabel?: string;
  state?: string;
}

/** Pyodide's files, by their own names. Where there is no origin, WebKit can read no blob. */
type PythonFiles = Record<string, ArrayBuffer>;

// scripts/site/code-page.mjs fills these in.
declare const PYTHON_FILES: { name: string; address: string; size: number }[];
declare const PYTHON_WORKER: string;
declare const PYTHON_SOURCES: { module: string; runner: string; lock: string };
