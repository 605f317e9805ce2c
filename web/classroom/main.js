// The script that loads with the dialogs: the classroom's parts and their style, and the dialogs' translations.
import { element, withAttributes } from '../elements.js';
import { invitationOf } from './invitation.js';
import { printSheets } from './sheets.js';
import { tableOf } from './table.js';

const style = new CSSStyleSheet();
style.replaceSync(CLASSROOM.style);
document.adoptedStyleSheets = [style];

/** @param {string} language */
function guideIn(language) {
  // The build makes this HTML from docs/. No user's text is in it.
  return Object.assign(element('article', ''), { innerHTML: CLASSROOM.guides[language] });
}

/**
 * A touch screen offers to paste only into a field. The page takes what is pasted anywhere, so this one stays empty.
 * @param {string} label
 */
function pasteBox(label) {
  const box = withAttributes(element('textarea', ''), { rows: 1, placeholder: label, 'aria-label': label });
  box.addEventListener('beforeinput', (event) => event.preventDefault());
  return box;
}

window.gridcadeClassroom = {
  phrases: CLASSROOM.phrases,
  partsOf: ({ invitation, guide, pasteBox: label, table }) => [
    ...(invitation ? [invitationOf(invitation)] : []),
    ...(guide ? [guideIn(guide)] : []),
    ...(label ? [pasteBox(label)] : []),
    ...(table ? [tableOf(table)] : []),
  ],
  print: printSheets,
};
