// The contract between the glue and the compiled program. Pointers are numbers.

/** What src/platform/page.cpp and Emscripten export. */
interface Program {
  _on_resize(width: number, height: number, pixelRatio: number): void;
  _on_graphics_restored(): void;
  _on_preferences(): void;
  _on_key_down(place: number, typed: number, repeated: boolean): number;
  _on_key_up(place: number): void;
  _on_pointer(phase: number, x: number, y: number, isFinger: boolean, amount: number): void;
  _on_interruption(): void;
  _on_leaving(): void;
  _on_navigation(): void;
  _on_file(bytes: number, size: number, name: number): void;
  _on_link(outcome: number): void;
  _on_time(): void;
  _on_seek(tick: number): void;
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
  /** A level of 0 fades the layer out. */
  setLayer(layer: number, sound: number, level: number): void;
  setVolumes(effects: number, music: number): void;
  /** A sound that was never loaded stops the repeating one. */
  repeat(sound: number, pitch: number): void;
  setPaused(paused: boolean): void;
  hush(): void;
}

interface PageDevice {
  languages(): string;
  setLanguage(code: string, canvasLabel: string): void;
  prefersCalm(): boolean;
  announce(text: string): void;
  toggleFullScreen(): void;
}

interface PageStorage {
  get(key: string): string | null;
  set(key: string, value: string): boolean;
  remove(key: string): void;
  key(index: number): string | null;
}

/** What the program is given, and imports.js finds as `Module`. */
interface ProgramHost {
  canvas: HTMLCanvasElement;
  audio: PageAudio;
  device: PageDevice;
  storage: PageStorage;
  page: {
    started(): void;
    wasReloaded(): boolean;
    askForTime(): void;
    askForFile(): void;
    reportFile(json: string): void;
    download(name: string, text: string): void;
    shareLink(name: string, text: string, preface: string): void;
    unpackLink(payload: string, limit: number): void;
  };
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}

declare module 'gridcade-program' {
  export default function createProgram(host: ProgramHost): Promise<Program>;
}

interface Window {
  gridcade?: {
    state(): object;
    open(text: BlobPart, name?: string): Promise<object>;
    replay(): string;
    seek(tick: number): void;
  };
}

// Emscripten's names, for imports.js.
declare const Module: ProgramHost;
declare const HEAPF32: Float32Array;
declare const LibraryManager: { library: { $GLFW: Record<string, unknown> } };
declare function addToLibrary(functions: Record<string, unknown>): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(pointer: number): string;
