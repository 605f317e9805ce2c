// The class's table. The program sorts it, and knows its buttons by their order.
import { coloured, element, withAttributes } from '../elements.js';

/** @param {NonNullable<ClassParts['table']>} table */
export function tableOf({ headers, sortedBy, descending, rows }) {
  /** @type {(text: string, scope: string) => HTMLElement} */
  const header = (text, scope) => withAttributes(element('th', '', element('button', '', text)), { scope });
  const top = headers.map((text) => header(text, 'col'));
  top[sortedBy].setAttribute('aria-sort', descending ? 'descending' : 'ascending');
  const isLong = (/** @type {number} */ column) => rows.some(({ cells }) => cells[column].text.length > 20);
  const classes = rows[0]?.cells.map((_, column) => (isLong(column) ? 'long' : ''));
  const body = rows.map(({ button, cells }) =>
    element(
      'tr',
      '',
      header(button, 'row'),
      ...cells.map(({ text, colour }, column) => coloured(element('td', classes[column], text), colour)),
    ),
  );
  const table = element('table', '', element('thead', '', element('tr', '', ...top)), element('tbody', '', ...body));
  return element('div', 'table', table);
}
