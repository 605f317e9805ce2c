// Plays the bars that the program synthesises, each layer through a volume of its own.

const feedingMs = 150;

/**
 * @param {AudioContext} context
 * @param {(now: number) => void} feed Asks the program for the next bar.
 */
export function createMusic(context, feed) {
  const output = new GainNode(context);
  output.connect(context.destination);
  /** @type {GainNode[]} None while there is no song. */
  let layers = [];
  let timer = 0;

  function keepFeeding() {
    clearInterval(timer);
    if (layers.length > 0 && context.state === 'running')
      timer = window.setInterval(() => feed(context.currentTime), feedingMs);
  }
  context.addEventListener('statechange', keepFeeding);

  return {
    volume: output.gain,
    /** @type {PageAudio['setLayer']} */
    setLayer(index, level) {
      if (!layers[index]) {
        layers[index] = new GainNode(context, { gain: 0 });
        layers[index].connect(output);
        keepFeeding();
      }
      // Danger is heard at once, and relief takes its time.
      const { gain } = layers[index];
      gain.setTargetAtTime(level, context.currentTime, level > gain.value ? 0.08 : 0.4);
    },
    /** @type {(layer: number, buffer: AudioBuffer, start: number) => void} */
    playBar(layer, buffer, start) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(layers[layer]);
      source.start(start, Math.max(context.currentTime - start, 0));
    },
    stop() {
      layers.forEach((layer) => layer.gain.setTargetAtTime(0, context.currentTime, 0.15));
      layers = [];
      keepFeeding();
    },
  };
}
