// What the C++ in src/platform/ can call. Emscripten reads this file at link time and copies the functions
// into its output. Names are quoted because Closure Compiler would rename them otherwise.

addToLibrary({
  page_address_fragment__deps: ['$stringToNewUTF8'],
  page_address_fragment: () => stringToNewUTF8(location.hash.slice(1)),
  page_canvas_width: () => Module['canvas'].width,
  page_canvas_height: () => Module['canvas'].height,
  page_was_reloaded: () => Module['page']['wasReloaded'](),
  page_expects_touch: () => window.matchMedia('(pointer: coarse)').matches,
  page_random_bits: () => crypto.getRandomValues(new Uint32Array(1))[0],
  /** @type {(hand: number) => void} */
  page_show_hand_cursor: (hand) => {
    Module['canvas'].style.cursor = hand ? 'pointer' : '';
  },
  page_ask_for_file: () => Module['page']['askForFile'](),
  /** @type {(json: number) => void} */
  page_report_file: (json) => Module['page']['reportFile'](UTF8ToString(json)),
  /** @type {(name: number, text: number) => void} */
  page_download: (name, text) => Module['page']['download'](UTF8ToString(name), UTF8ToString(text)),
  /** @type {(name: number, text: number, preface: number) => void} */
  page_share_link: (name, text, preface) =>
    Module['page']['shareLink'](UTF8ToString(name), UTF8ToString(text), UTF8ToString(preface)),
  /** @type {(payload: number, limit: number) => void} */
  page_unpack_link: (payload, limit) => Module['page']['unpackLink'](UTF8ToString(payload), limit),
  page_ask_for_time: () => Module['page']['askForTime'](),
  page_started: () => Module['page']['started'](),

  /** @type {(english: number) => void} */
  page_report_untranslated: (english) => console.warn('Untranslated:', UTF8ToString(english)),

  device_toggle_full_screen: () => Module['device']['toggleFullScreen'](),
  device_languages: () => stringToNewUTF8(Module['device']['languages']()),
  /** @type {(code: number, label: number) => void} */
  device_set_language: (code, label) => Module['device']['setLanguage'](UTF8ToString(code), UTF8ToString(label)),
  device_prefers_calm: () => Module['device']['prefersCalm'](),
  /** @type {(text: number) => void} */
  device_announce: (text) => Module['device']['announce'](UTF8ToString(text)),

  /** @type {(key: number) => number} */
  storage_get: (key) => {
    const value = Module['storage']['get'](UTF8ToString(key));
    return value === null ? 0 : stringToNewUTF8(value);
  },
  /** @type {(key: number, value: number) => boolean} */
  storage_set: (key, value) => Module['storage']['set'](UTF8ToString(key), UTF8ToString(value)),
  /** @type {(key: number) => void} */
  storage_remove: (key) => Module['storage']['remove'](UTF8ToString(key)),
  /** @type {(index: number) => number} */
  storage_key: (index) => {
    const key = Module['storage']['key'](index);
    return key === null ? 0 : stringToNewUTF8(key);
  },

  /** @type {(sound: number, samples: number, count: number, rate: number) => void} */
  audio_load: (sound, samples, count, rate) =>
    Module['audio']['load'](sound, HEAPF32.subarray(samples / 4, samples / 4 + count), rate),
  /** @type {(sound: number, pitch: number, delay: number) => void} */
  audio_play: (sound, pitch, delay) => Module['audio']['play'](sound, pitch, delay),
  /** @type {(layer: number, sound: number, level: number) => void} */
  audio_set_layer: (layer, sound, level) => Module['audio']['setLayer'](layer, sound, level),
  /** @type {(effects: number, music: number) => void} */
  audio_set_volumes: (effects, music) => Module['audio']['setVolumes'](effects, music),
  /** @type {(sound: number, pitch: number) => void} */
  audio_repeat: (sound, pitch) => Module['audio']['repeat'](sound, pitch),
  /** @type {(paused: number) => void} */
  audio_set_paused: (paused) => Module['audio']['setPaused'](paused !== 0),
  audio_hush: () => Module['audio']['hush'](),
});

// GLFW keeps the window and its context, but not its event handlers: they read keys by label, swallow
// Tab, Backspace and the browser's zoom, lose a drag that leaves the canvas, and resize the canvas
// behind our back. input.js and screen.js do those jobs. A null handler is never attached.
for (const name of Object.keys(LibraryManager.library.$GLFW)) {
  if (/^on(Key|Mouse|Blur|Drop|Drag|Gamepad|DevicePixelRatio)/.test(name)) LibraryManager.library.$GLFW[name] = null;
}
LibraryManager.library.$GLFW.onCanvasResize = () => {};
