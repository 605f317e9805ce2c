// What the C++ in src/platform/ can call. Emscripten reads this file at link time and copies the functions
// into its output. Names are quoted because Closure Compiler would rename them otherwise.

addToLibrary({
  page_address__deps: ['$stringToNewUTF8'],
  page_address: () => stringToNewUTF8(location.hash.slice(1)),
  page_clear_address: () => history.replaceState(null, '', location.pathname + location.search),
  /** @type {(isForWebGl: number) => void} */
  page_use_canvas: (isForWebGl) => {
    Module['canvas'] = Module['renderers']['use'](isForWebGl !== 0);
  },
  /** @type {(pixels: number, columns: number, rows: number, ...part: Parameters<PageRenderers['putPixels']>[2]) => void} */
  page_put_pixels: (pixels, columns, rows, left, top, width, height) =>
    Module['renderers']['putPixels'](new Uint8ClampedArray(HEAPF32.buffer, pixels, columns * rows * 4), columns, [
      left,
      top,
      width,
      height,
    ]),
  page_was_reloaded: () => Module['page']['wasReloaded'](),
  page_random_bits: () => crypto.getRandomValues(new Uint32Array(1))[0],
  /** @type {(hand: number) => void} */
  page_show_hand_cursor: (hand) => {
    Module['screen'].style.cursor = hand ? 'pointer' : '';
  },
  /** @type {(busy: number) => void} */
  page_show_busy: (busy) => Module['screen'].setAttribute('aria-busy', String(busy !== 0)),
  page_choose_file: () => Module['page']['chooseFile'](),
  /** @type {(request: number, batch: number, index: number, offset: number) => void} */
  page_read_file: (request, batch, index, offset) => Module['page']['readFile'](request, batch, index, offset),
  /** @type {(batch: number, json: number) => void} */
  page_report_batch: (batch, json) => Module['page']['reportBatch'](batch, UTF8ToString(json)),
  /**
   * As bytes, since decoding them would drop the byte-order mark that a spreadsheet needs.
   * @type {(name: number, bytes: number, count: number) => void}
   */
  page_download: (name, bytes, count) =>
    Module['page']['download'](UTF8ToString(name), new Uint8Array(HEAPF32.buffer, bytes, count)),
  /** @type {(name: number, json: number) => void} */
  page_save_picture: (name, json) => Module['page']['savePicture'](UTF8ToString(name), UTF8ToString(json)),
  page_begin_copy: () => Module['page']['beginCopy'](),
  page_begin_share: () => Module['page']['beginShare'](),
  /** @type {(request: number, lines: number, fragment: number, text: number, becomesAddress: number) => void} */
  page_copy: (request, lines, fragment, text, becomesAddress) =>
    Module['page']['copy'](
      request,
      UTF8ToString(lines),
      UTF8ToString(fragment),
      UTF8ToString(text),
      becomesAddress !== 0,
    ),
  page_site: () => stringToNewUTF8(Module['page']['site']()),
  /** @type {(request: number, payload: number, limit: number) => void} */
  page_unpack: (request, payload, limit) => Module['page']['unpack'](request, UTF8ToString(payload), limit),
  /** @type {(request: number, code: number) => void} */
  page_load_translations: (request, code) => Module['page']['loadTranslations'](request, UTF8ToString(code)),
  /** @type {(json: number) => void} */
  page_print: (json) => Module['page']['print'](UTF8ToString(json)),
  /** @type {(bytes: number, count: number, isBold: number) => void} */
  page_add_face: (bytes, count, isBold) =>
    Module['page']['addFace'](new Uint8Array(HEAPF32.buffer, bytes, count).slice(), isBold !== 0),
  /** @type {(json: number) => void} */
  page_show_caption: (json) => Module['page']['showCaption'](UTF8ToString(json)),
  /** @type {(text: number) => void} */
  page_show_toast: (text) => Module['page']['showToast'](UTF8ToString(text)),
  /** @type {(text: number) => void} */
  page_append_to_export: (text) => Module['page']['appendToExport'](UTF8ToString(text)),
  /** @type {(target: number, isWhole: number) => void} */
  page_finish_export: (target, isWhole) => Module['page']['finishExport'](target, isWhole !== 0),
  /** @type {(milliseconds: number) => void} */
  page_wake_after: (milliseconds) => Module['page']['wakeAfter'](milliseconds),
  page_has_code: () => document.querySelector('link[rel=manifest]') !== null,
  /** @type {(request: number) => void} */
  page_open_code: (request) => Module['page']['openCode'](request),
  page_started: () => Module['page']['started'](),

  /** @type {(english: number) => void} */
  page_report_untranslated: (english) => console.warn('Untranslated:', UTF8ToString(english)),

  /** @type {(text: number) => number} */
  text_composed: (text) => stringToNewUTF8(UTF8ToString(text).normalize()),
  /** @type {(character: number) => number | undefined} */
  text_lower_case: (character) => String.fromCodePoint(character).toLowerCase().codePointAt(0),

  /** @type {(one: number, other: number) => boolean} */
  device_sorts_before: (one, other) => Module['device']['sortsBefore'](UTF8ToString(one), UTF8ToString(other)),
  device_has_decimal_comma: () => (0.5).toLocaleString(navigator.language).includes(','),
  device_toggle_full_screen: () => Module['device']['toggleFullScreen'](),
  /** @type {(milliseconds: number, isGamepad: number) => void} */
  device_vibrate: (milliseconds, isGamepad) => Module['device']['vibrate'](milliseconds, isGamepad !== 0),
  device_languages: () => stringToNewUTF8(Module['device']['languages']()),
  /** @type {(code: number, label: number) => void} */
  device_set_language: (code, label) => Module['device']['setLanguage'](UTF8ToString(code), UTF8ToString(label)),
  device_expects_touch: () => window.matchMedia('(pointer: coarse)').matches,
  device_has_full_screen: () => document.fullscreenEnabled,
  device_prefers_calm: () => Module['device']['prefersCalm'](),
  /** @type {(text: number) => void} */
  device_announce: (text) => Module['device']['announce'](UTF8ToString(text)),

  /** @type {(json: number) => void} */
  dialog_show: (json) => Module['dialog']['show'](UTF8ToString(json)),
  /** @type {(index: number) => void} */
  dialog_focus: (index) => Module['dialog']['focus'](index),
  /** @type {(lines: number) => void} */
  dialog_scroll: (lines) => Module['dialog']['scroll'](lines),

  /** @type {(first: number, last: number, limit: number) => void} */
  database_want: (first, last, limit) => Module['database']['want'](UTF8ToString(first), UTF8ToString(last), limit),
  database_read: () => Module['database']['read'](),
  /** @type {(key: number, value: number) => void} */
  database_write: (key, value) => Module['database']['write'](UTF8ToString(key), value ? UTF8ToString(value) : null),
  /** @type {(clears: number) => void} */
  database_commit: (clears) => Module['database']['commit'](clears !== 0),
  database_request_persistence: () => Module['database']['requestPersistence'](),
  database_is_persistent: () => Module['database']['isPersistent'](),

  /** @type {(area: number, key: number) => number} */
  storage_get: (area, key) => {
    const value = Module['storage']['get'](area, UTF8ToString(key));
    return value === null ? 0 : stringToNewUTF8(value);
  },
  /** @type {(area: number, key: number, value: number) => void} */
  storage_set: (area, key, value) => Module['storage']['set'](area, UTF8ToString(key), UTF8ToString(value)),
  /** @type {(area: number, key: number) => void} */
  storage_remove: (area, key) => Module['storage']['remove'](area, UTF8ToString(key)),
  /** @type {(area: number, index: number) => number} */
  storage_key: (area, index) => {
    const key = Module['storage']['key'](area, index);
    return key === null ? 0 : stringToNewUTF8(key);
  },

  /** @type {(sound: number, samples: number, count: number, rate: number) => void} */
  audio_load: (sound, samples, count, rate) =>
    Module['audio']['load'](sound, HEAPF32.subarray(samples / 4, samples / 4 + count), rate),
  /** @type {(sound: number, pitch: number, delay: number) => void} */
  audio_play: (sound, pitch, delay) => Module['audio']['play'](sound, pitch, delay),
  /** @type {(layer: number, level: number) => void} */
  audio_set_layer: (layer, level) => Module['audio']['setLayer'](layer, level),
  /** @type {(layer: number, samples: number, count: number, rate: number, start: number) => void} */
  audio_play_bar: (layer, samples, count, rate, start) =>
    Module['audio']['playBar'](layer, HEAPF32.subarray(samples / 4, samples / 4 + count), rate, start),
  audio_stop_music: () => Module['audio']['stopMusic'](),
  /** @type {(effects: number, music: number) => void} */
  audio_set_volumes: (effects, music) => Module['audio']['setVolumes'](effects, music),

  /** @type {(paused: number) => void} */
  audio_set_paused: (paused) => Module['audio']['setPaused'](paused !== 0),
  audio_beep: () => Module['audio']['beep'](),
  audio_hush: () => Module['audio']['hush'](),
});
