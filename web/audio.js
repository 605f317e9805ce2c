// Plays the samples that the program synthesises.

/** @returns {PageAudio} */
export function createAudio() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {GainNode | undefined} All that is sounding goes through this, so dropping it silences all. */
  let output;
  /** @type {AudioBuffer[]} */
  const sounds = [];
  /** @type {AudioBufferSourceNode | undefined} */
  let repeating;
  /** @type {AudioBufferSourceNode | undefined} */
  let waiting;
  let paused = false;

  // Browsers allow sound only after a gesture, and differ in which ones count, so each is tried.
  function wake() {
    if (typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    if (!paused && context.state !== 'running') context.resume();
  }
  for (const gesture of ['keydown', 'pointerdown', 'pointerup']) addEventListener(gesture, wake, { capture: true });

  /**
   * @param {number} sound
   * @param {number} playbackRate
   * @param {boolean} loop
   */
  function start(sound, playbackRate, loop) {
    if (!context || !sounds[sound]) return undefined;
    if (!output) {
      output = new GainNode(context, { gain: 0.8 });
      output.connect(context.destination);
    }
    const source = new AudioBufferSourceNode(context, { buffer: sounds[sound], playbackRate, loop });
    source.connect(output);
    source.start();
    return source;
  }

  return {
    load(sound, samples, sampleRate) {
      if (typeof AudioBuffer === 'undefined') return;
      sounds[sound] = new AudioBuffer({ length: samples.length, sampleRate });
      sounds[sound].getChannelData(0).set(samples);
    },
    play(sound, pitch) {
      const source = start(sound, pitch, false);
      // While the browser withholds sound, only the latest is kept, or all would burst out at once.
      const withheld = context?.state !== 'running';
      if (withheld) waiting?.stop();
      waiting = withheld ? source : undefined;
    },
    repeat(sound, pitch) {
      repeating?.stop();
      repeating = start(sound, pitch, true);
    },
    setPaused(value) {
      paused = value;
      if (paused) context?.suspend();
      else context?.resume();
    },
    hush() {
      repeating?.stop();
      output?.disconnect();
      output = repeating = undefined;
    },
  };
}
