// A task's link as a QR code, with its code to type.
import { element, reportGrowth, withAttributes } from '../elements.js';
import { pack, site } from '../packing.js';
import { loadPart } from '../parts.js';

/** @param {NonNullable<ClassParts['invitation']>} invitation */
export function invitationOf({ fragment, packedText, label, tooLong, code, caption }) {
  const words = element('div', '', ...(code ? [element('b', 'code', code)] : []), element('p', '', caption));
  const invitation = withAttributes(element('div', 'invitation', words), { translate: 'no' });
  async function addQrCode() {
    const link = `${site()}#${fragment}${packedText && (await pack(packedText))}`;
    invitation.prepend((await loadPart('classroom')).qrCodeOf(link, label));
    reportGrowth(invitation);
  }
  if (fragment) addQrCode().catch(() => words.replaceChildren(element('p', '', tooLong)));
  return invitation;
}
