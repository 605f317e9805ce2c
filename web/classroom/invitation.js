// A task's link as a QR code, with its code to type.
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { element, svgElement, withAttributes } from '../elements.js';
import { pack, site } from '../packing.js';

/** The white margin that a scanner needs, in modules. */
const margin = 4;

/**
 * It throws if the link is too long for any QR code.
 * @param {string} link
 * @param {string} label
 */
function qrCodeOf(link, label) {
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

/** @param {NonNullable<ClassParts['invitation']>} invitation */
export function invitationOf({ fragment, packedText, label, tooLong, code, caption }) {
  const words = element('div', '', ...(code ? [element('b', 'code', code)] : []), element('p', '', caption));
  const invitation = withAttributes(element('div', 'invitation', words), { translate: 'no' });
  async function addQrCode() {
    const link = `${site()}#${fragment}${packedText && (await pack(packedText))}`;
    invitation.prepend(qrCodeOf(link, label));
  }
  if (fragment) addQrCode().catch(() => words.replaceChildren(element('p', '', tooLong)));
  return invitation;
}
