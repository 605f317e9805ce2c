// A link as a QR code: a task's, with its code to type, or a hand-in's.
import { element, reportGrowth, withAttributes } from '../elements.js';
import { pack, site } from '../packing.js';
import { loadPart } from '../parts.js';

/** @param {NonNullable<ClassParts['invitation']>} invitation */
export function invitationOf({ fragment, packedText, label, tooLong, code, caption, longest, advice }) {
  const words = element('div', '', ...(code ? [element('b', 'code', code)] : []), element('p', '', caption));
  const invitation = withAttributes(element('div', 'invitation', words), { translate: 'no' });
  async function addQrCode() {
    const link = `${site()}#${fragment}${packedText && (await pack(packedText))}`;
    if (link.length <= longest) invitation.prepend((await loadPart('classroom')).qrCodeOf(link, label));
    else words.replaceChildren(element('p', '', tooLong));
    // Mail and forms are apt to cut a longer one off.
    if (advice && link.length > 2000) words.append(element('p', '', advice));
    reportGrowth(invitation);
  }
  if (fragment) addQrCode().catch(() => words.replaceChildren(element('p', '', tooLong)));
  return invitation;
}
