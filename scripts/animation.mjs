// Makes a GIF of screenshots.
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

const unchanged = 255;
const keepForNextFrame = 1;

/**
 * Each frame holds only the pixels that differ from the last, which keeps the file small.
 * @param {Buffer[]} screenshots As PNG files of one size.
 * @param {number} frameMs
 */
export function gifOf(screenshots, frameMs) {
  const frames = screenshots.map((file) => PNG.sync.read(file));
  const samples = frames.filter((_, index) => index % 10 === 0).map(({ data }) => data);
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), unchanged);
  const gif = gifenc.GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let last;
  for (const { data, width, height } of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
    gif.writeFrame(
      pixels.map((colour, at) => (colour === last?.[at] ? unchanged : colour)),
      width,
      height,
      {
        palette: last ? undefined : palette,
        delay: frameMs,
        transparent: true,
        transparentIndex: unchanged,
        dispose: keepForNextFrame,
      },
    );
    last = pixels;
  }
  gif.finish();
  return gif.bytes();
}
