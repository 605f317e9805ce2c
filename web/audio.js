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
  const hint = /** @type {HTMLElement} */ (document.getElementById('sound-hint'));
  const volumes = { effects: 1, music: 1 };
  /** @type {({source: AudioBufferSourceNode, gain: GainNode, level: number} | undefined)[]} */
  const layers = [];

  // Browsers allow sound only after a gesture, and differ in which ones count, so each is tried.
  function wake() {
    if (typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    context.onstatechange = () => (hint.hidden = true);
    if (!paused && context.state !== 'running') context.resume();
  }
  for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click', 'gamepadconnected'])
    addEventListener(gesture, wake, { capture: true });

  // On iOS a swipe is no such gesture, so someone who only swipes has to be told.
  addEventListener('touchend', () => {
    const isWithheld = () => !paused && volumes.effects > 0 && context?.state === 'suspended';
    setTimeout(() => (hint.hidden = !isWithheld()), 500);
  });

  /**
   * @param {number} sound
   * @param {number} playbackRate
   * @param {boolean} loop
   */
  function start(sound, playbackRate, loop, delay = 0) {
    if (!context || !sounds[sound]) return undefined;
    if (!output) {
      output = new GainNode(context, { gain: 0.8 * volumes.effects });
      output.connect(context.destination);
    }
    const source = new AudioBufferSourceNode(context, { buffer: sounds[sound], playbackRate, loop });
    source.connect(output);
    source.start(delay && context.currentTime + delay);
    return source;
  }

  /** Brings each layer of the music smoothly to its level. */
  function mix() {
    for (const layer of layers)
      layer?.gain.gain.setTargetAtTime(layer.level * volumes.music, context?.currentTime ?? 0, 0.5);
  }

  return {
    load(sound, samples, sampleRate) {
      if (typeof AudioBuffer === 'undefined') return;
      sounds[sound] = new AudioBuffer({ length: samples.length, sampleRate });
      sounds[sound].getChannelData(0).set(samples);
    },
    setLayer(index, sound, level) {
      if (level > 0 && !context) wake(); // a restored game has music before any gesture; it waits for one
      if (!context) return;
      if (!layers[index] && level > 0) {
        const source = new AudioBufferSourceNode(context, { buffer: sounds[sound], loop: true });
        const gain = new GainNode(context, { gain: 0 });
        source.connect(gain).connect(context.destination);
        source.start();
        layers[index] = { source, gain, level };
      }
      const layer = layers[index];
      if (layer) layer.level = level;
      mix();
      if (level > 0) return;
      layer?.source.stop(context.currentTime + 3);
      layers[index] = undefined;
    },
    setVolumes(effects, music) {
      // The ear hears ratios, so the square makes the steps sound even.
      Object.assign(volumes, { effects: effects ** 2, music: music ** 2 });
      if (output) output.gain.value = 0.8 * volumes.effects;
      mix();
    },
    play(sound, pitch, delay) {
      const source = start(sound, pitch, false, delay);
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
