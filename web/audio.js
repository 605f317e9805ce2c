// Plays the samples that the program synthesises.
import { createMusic } from './music.js';

/** @type {(samples: Float32Array, sampleRate: number) => AudioBuffer} */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * @param {(now: number) => void} feedMusic Asks the program for the next bar.
 * @returns {PageAudio}
 */
export function createAudio(feedMusic) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {ReturnType<typeof createMusic> | undefined} */
  let music;
  /** @type {GainNode | undefined} All effects go through this, so dropping it silences them. */
  let output;
  /** @type {AudioBuffer[]} */
  const sounds = [];
  /** @type {AudioBufferSourceNode | undefined} */
  let waiting;
  let paused = false;
  const hint = /** @type {HTMLElement} */ (document.getElementById('sound-hint'));
  const volumes = { effects: 1, music: 1 };

  // Browsers allow sound only after a gesture, and differ in which ones count, so each is tried.
  function wake() {
    if (typeof AudioContext === 'undefined') return;
    // The shortest buffer, which is the default, takes twice the CPU, for a gain of less than a frame.
    context ??= new AudioContext({ latencyHint: 0.025 });
    music ??= createMusic(context, feedMusic);
    music.volume.value = volumes.music;
    context.onstatechange = () => (hint.hidden = true);
    if (paused) context.suspend();
    else if (context.state !== 'running') context.resume();
  }
  for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click', 'gamepadconnected'])
    addEventListener(gesture, wake, { capture: true });

  // On iOS a swipe is no such gesture, so someone who only swipes has to be told.
  addEventListener('touchend', () => {
    const isWithheld = () => !paused && volumes.effects > 0 && context?.state === 'suspended';
    setTimeout(() => (hint.hidden = !isWithheld()), 500);
  });

  return {
    load(sound, samples, sampleRate) {
      if (typeof AudioBuffer !== 'undefined') sounds[sound] = bufferOf(samples, sampleRate);
    },
    setLayer(index, level) {
      if (!context) wake(); // a restored game has music before any gesture; it waits for one
      music?.setLayer(index, level);
    },
    playBar: (layer, samples, sampleRate, start) => music?.playBar(layer, bufferOf(samples, sampleRate), start),
    stopMusic: () => music?.stop(),
    setVolumes(effects, ofMusic) {
      // The ear hears ratios, so the square makes the steps sound even.
      Object.assign(volumes, { effects: effects ** 2, music: ofMusic ** 2 });
      if (output) output.gain.value = 0.8 * volumes.effects;
      if (music) music.volume.value = volumes.music;
    },
    play(sound, playbackRate, delay) {
      if (!context || !sounds[sound]) return;
      if (!output) {
        output = new GainNode(context, { gain: 0.8 * volumes.effects });
        output.connect(context.destination);
      }
      const source = new AudioBufferSourceNode(context, { buffer: sounds[sound], playbackRate });
      source.connect(output);
      source.start(delay && context.currentTime + delay);
      // While the browser withholds sound, only the latest is kept, or all would burst out at once.
      const withheld = context.state !== 'running';
      if (withheld) waiting?.stop();
      waiting = withheld ? source : undefined;
    },
    setPaused(value) {
      paused = value;
      if (paused) context?.suspend();
      else context?.resume();
    },
    beep() {
      if (!context) return;
      const tone = new OscillatorNode(context, { frequency: 1175 });
      tone.connect(new GainNode(context, { gain: 0.2 * volumes.effects })).connect(context.destination);
      context.resume();
      tone.start();
      tone.stop(context.currentTime + 0.12);
    },
    hush() {
      output?.disconnect();
      output = undefined;
    },
  };
}
