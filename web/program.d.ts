// The contract between the glue and the compiled program. Pointers are numbers.

/** What src/platform/page.cpp and Emscripten export. */
interface Program {
  _on_resize(width: number, height: number, pixelRatio: number): void;
  _on_webgl(webgl: number): void;
  _on_preferences(): void;
  _on_canvas_cleared(): void;
  _draw_now(): void;
  _on_key_down(code: number, typed: number, isShortcut: boolean, hasShift: boolean, isRepeat: boolean): number;
  _on_key_up(code: number): void;
  _on_pointer(phase: number, x: number, y: number, kind: number, id: number, button: number, hasCtrl: boolean): void;
  _on_wheel(pixels: number, timeMs: number): void;
  _on_gamepad(axes: number, size: number, index: number, isStandard: boolean, buttons: number): void;
  _on_dialog_focus(version: number, index: number): void;
  _on_dialog_text(version: number, text: number): void;
  _on_dialog_press(version: number, index: number, isSecondClick: boolean): void;
  _on_dialog_close(version: number): void;
  _on_dialog_columns(columns: number): void;
  _on_interruption(): void;
  _on_address(): void;
  _on_music_time(now: number): void;
  _get_byte_limit(start: number, size: number): number;
  _on_files(batch: number, count: number): void;
  _on_file_read(request: number, bytes: number, size: number, name: number, sizeInPieces: number): void;
  _on_text(request: number, text: number): void;
  _on_wake(): void;
  _on_unpacked(request: number, bytes: number, size: number, isWhole: boolean): void;
  _on_database_row(key: number, value: number, range: number): void;
  _on_database_answer(succeeded: boolean): void;
  _on_storage_changed(): void;
  _on_seek(tick: number): void;
  _on_export(): void;
  _get_replay(): number;
  _get_state(): number;
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}

interface PageAudio {
  load(sound: number, samples: Float32Array, sampleRate: number): void;
  play(sound: number, pitch: number, delaySeconds: number): void;
  setLayer(layer: number, level: number): void;
  /** It starts by the audio clock, or else in its middle if that time has passed. */
  playBar(layer: number, samples: Float32Array, sampleRate: number, start: number): void;
  stopMusic(): void;
  setVolumes(effects: number, music: number): void;

  setPaused(paused: boolean): void;
  /** For a scanned code. Unlike an effect, it sounds while a dialog has paused the game. */
  beep(): void;
  hush(): void;
}

interface PageDevice {
  languages(): string;
  setLanguage(code: string, canvasLabel: string): void;
  sortsBefore(one: string, other: string): boolean;
  prefersCalm(): boolean;
  announce(text: string): void;
  toggleFullScreen(): void;
  vibrate(milliseconds: number, isGamepad: boolean): void;
}

interface PageStorage {
  get(area: number, key: string): string | null;
  set(area: number, key: string, value: string): void;
  remove(area: number, key: string): void;
  key(area: number, index: number): string | null;
}

/** `want` and `write` gather what the next `read` or `commit` is to do. */
interface PageDatabase {
  want(first: string, last: string, limit: number): void;
  read(): void;
  write(key: string, value: string | null): void;
  commit(clears: boolean): void;
  requestPersistence(): void;
  isPersistent(): boolean;
}

interface PageDialog {
  /** An empty text closes it. */
  show(json: string): void;
  focus(button: number): void;
  scroll(lines: number): void;
}

interface DialogPicture {
  width: number;
  height: number;
  paths: { data: string; colour: string; width: number; filled: boolean }[];
  texts: { text: string; colour: string; size: number; x: number; y: number }[];
}

interface DialogChoice {
  label: string;
  options: string[];
  chosen: number;
  ticked: number;
  explanation: string;
}

interface ClassParts {
  guide: string;
  pasteBox: string;
  invitation?: {
    fragment: string;
    packedText: string;
    label: string;
    tooLong: string;
    code: string;
    caption: string;
    longest: number;
    advice: string;
  };
  scanner?: { label: string; noCamera: string; notLoaded: string };
  table?: {
    sortedBy: number;
    descending: boolean;
    headers: string[];
    rows: { button: string; cells: { text: string; colour: string }[] }[];
  };
}

/** As src/ui/dialog_json.cpp writes it. */
interface DialogDescription {
  id: number;
  version: number;
  modal: boolean;
  style: Record<string, string | number>;
  picture?: DialogPicture;
  heading: string;
  banner: string;
  look: 'wide' | 'pairs' | 'tiles' | 'path' | 'keypad';
  /** `count` is the value as a number, or 0 if it is none. */
  facts: { label: string; value: string; count: number }[];
  meter?: { label: string; note: string; percent: number };
  paragraphs: string[];
  diagnostics: { place: string; message: string; excerpt: string; column: number }[];
  keys: { keys: string[]; meaning: string }[];
  field?: { label: string; value: string; kind: number };
  choices: DialogChoice[];
  options: DialogChoice[];
  classroom?: ClassParts;
  figures: { picture: DialogPicture; caption: string }[];
  items: {
    title: string;
    note: string;
    colour: string;
    picture?: DialogPicture;
    prize?: { picture: DialogPicture; caption: string };
    section?: { title: string; sentence: string };
    more: string[];
  }[];
  lines: { text: string; colour: string }[];
  toast: string;
  buttons: string[];
}
type DialogPart = Exclude<keyof DialogDescription, 'id' | 'version' | 'modal' | 'style' | 'look'>;

/** As src/ui/caption.cpp writes it. */
interface CaptionDescription {
  title: string;
  banner: string;
  style: Record<string, string>;
}

interface PageRenderers {
  current(): 'webgl' | 'canvas';
  /** Puts a renderer's canvas into the page. */
  use(isForWebGl: boolean): HTMLCanvasElement;
  putPixels(
    bytes: Uint8ClampedArray<ArrayBuffer>,
    columns: number,
    part: [left: number, top: number, width: number, height: number],
  ): void;
  /** Tells the program what WebGL is good for, now and whenever that changes. */
  watch(program: Program): void;
}

/** What the program is given, and imports.js finds as `Module`. */
interface ProgramHost {
  /** The one that is in the page now, for GLFW. */
  canvas: HTMLCanvasElement;
  screen: HTMLElement;
  renderers: PageRenderers;
  audio: PageAudio;
  device: PageDevice;
  dialog: PageDialog;
  database: PageDatabase;
  storage: PageStorage;
  code?: PageCode;
  page: {
    openCode(request: number): void;
    started(): void;
    wasReloaded(): boolean;
    wakeAfter(milliseconds: number): void;
    chooseFile(): void;
    appendToExport(text: string): void;
    finishExport(target: number, isWhole: boolean): void;
    download(name: string, text: BlobPart): void;
    beginCopy(): void;
    beginShare(): boolean;
    copy(request: number, lines: string, fragment: string, text: string, becomesAddress: boolean): void;
    readFile(request: number, batch: number, index: number, offset: number): void;
    reportBatch(batch: number, json: string): void;
    site(): string;
    unpack(request: number, payload: string, limit: number): void;
    loadTranslations(request: number, code: string): void;
    print(json: string): void;
    savePicture(name: string, json: string): void;
    addFace(bytes: Uint8Array<ArrayBuffer>, isBold: boolean): void;
    showCaption(json: string): void;
    showToast(text: string): void;
  };
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}

declare module 'gridcade-program' {
  export default function createProgram(host: ProgramHost): Promise<Program>;
}

interface PageLanguage {
  code: string;
  /** The codes that it serves, in lower case. */
  serves: string[];
  words: Record<import('./words.js').Word, string>;
}

/** The modules that parts.js can load. */
interface PageParts {
  classroom: typeof import('./classroom/main.js');
  scanner: typeof import('./classroom/qr-reader.js');
  [language: `language-${string}`]: { default: string };
}

// scripts/assemble-site.mjs fills these in.
/** English is the first. */
declare const LANGUAGES: PageLanguage[];
/** The teacher's guide as HTML, in the languages that have one. */
declare const GUIDES: Record<string, string>;

interface Window {
  gridcade?: {
    readonly renderer: 'webgl' | 'canvas';
    state(): object;
    open(text: BlobPart, name?: string): Promise<object>;
    replay(): string;
    seek(tick: number): void;
    exportData(): Promise<string>;
  };
}

// Emscripten's names, for imports.js.
declare const Module: ProgramHost;
declare const HEAPF32: Float32Array<ArrayBuffer>;
declare function addToLibrary(functions: Record<string, unknown>): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(pointer: number): string;
