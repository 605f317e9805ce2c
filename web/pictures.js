// Saves one of the program's drawings as a PNG file.
import { download } from './files.js';

/**
 * @param {string} name
 * @param {DialogPicture} picture
 */
export function savePicture(name, { width, height, paths, texts }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', textAlign: 'center' });
  for (const { data, colour, width: lineWidth, filled } of paths) {
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth });
    if (filled) context.fill(new Path2D(data));
    if (lineWidth > 0) context.stroke(new Path2D(data));
  }
  const { fontFamily } = getComputedStyle(document.body);
  for (const { text, colour, size, x, y } of texts) {
    Object.assign(context, { fillStyle: colour, font: `700 ${size}px ${fontFamily}` });
    // The middle of a digit is this far above its baseline.
    context.fillText(text, x, y + 0.364 * size, width);
  }
  canvas.toBlob((png) => png && download(name, png));
}
