// A link as a QR code.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { svgElement } from '../elements.js';

/** The white margin that a scanner needs, in modules. */
const margin = 4;

/**
 * It throws if the link is too long for any QR code.
 * @param {string} link
 * @param {string} label
 */
export function qrCodeOf(link, label) {
  // The least correction gives the largest modules, and nothing smudges a projector's picture.
  const code = generate(link, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * margin;
  const picture = svgElement('svg', {
    viewBox: `${-margin} ${-margin} ${side} ${side}`,
    role: 'img',
    'aria-label': label,
  });
  picture.append(svgElement('path', { d: toSvgPath(code) }));
  return picture;
}
