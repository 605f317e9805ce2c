// Prints puzzles. The sheets are in the page, but only paper shows them.
import { drawing, element } from '../elements.js';

/** @param {DialogDescription} sheet */
function sheetOf({ heading, paragraphs, figures }) {
  const pictures = figures.map(({ picture, caption }) => {
    const [svg] = drawing(picture);
    // Every tile has the same size, which a pupil can write in, unless the puzzle is too large for that.
    svg.setAttribute('width', `${picture.width * 0.17}mm`);
    return element('figure', '', element('figcaption', '', caption), svg);
  });
  return element(
    'section',
    '',
    element('h1', '', heading),
    ...paragraphs.map((text) => element('p', '', text)),
    ...pictures,
  );
}

/** @param {DialogDescription[]} sheets */
export function printSheets(sheets) {
  document.querySelector('.sheets')?.remove();
  const pages = element('div', 'sheets', ...sheets.map(sheetOf));
  // With no sheets in the page, the open dialog is printed.
  if (sheets.length > 0) document.body.append(pages);
  addEventListener('afterprint', () => pages.remove(), { once: true });
  print();
}
