// Makes the parts of a dialog that only the classroom has.
import { element, reportGrowth, withAttributes } from '../elements.js';
import { say } from '../language.js';
import { loadPart } from '../parts.js';
import { invitationOf } from './invitation.js';
import { tableOf } from './table.js';

/** @param {string} language */
function guideIn(language) {
  const article = element('article', '');
  loadPart('classroom').then(
    ({ guides }) => {
      // The build makes this HTML from docs/. No user's text is in it.
      const lang = language in guides ? language : 'en';
      reportGrowth(Object.assign(article, { lang, innerHTML: guides[lang] }));
    },
    () => article.append(say('notLoaded')),
  );
  return article;
}

/** @param {NonNullable<ClassParts['scanner']>} scanner */
function scannerOf(scanner) {
  const place = element('p', '');
  loadPart('classroom').then(
    (part) => place.replaceWith(part.scannerOf(scanner)),
    () => place.append(scanner.notLoaded),
  );
  return place;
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

/** @param {ClassParts} parts */
export const classPartsOf = ({ invitation, guide, pasteBox: label, table, scanner }) => [
  ...(invitation ? [invitationOf(invitation)] : []),
  ...(guide ? [guideIn(guide)] : []),
  ...(label ? [pasteBox(label)] : []),
  ...(scanner ? [scannerOf(scanner)] : []),
  ...(table ? [tableOf(table)] : []),
];
