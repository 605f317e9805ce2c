// Makes the elements of a dialog from its description.
import { classPartsOf } from './classroom/parts.js';
import { coloured, drawing, element, setProperties, withAttributes } from './elements.js';

/** @param {string} text */
const button = (text) => element('button', '', text);

/** @param {DialogDescription['diagnostics'][0]} diagnostic */
function diagnosticOf({ place, message, excerpt, column }) {
  const letters = [...excerpt];
  const marked = element('mark', '', letters[column - 1] ?? ' ');
  const line = element('pre', '', letters.slice(0, column - 1).join(''), marked, letters.slice(column).join(''));
  return element('div', '', element('h3', '', place), element('p', '', message), ...(excerpt ? [line] : []));
}

/** @param {DialogChoice} choice */
function choiceOf({ label, options, chosen, ticked, explanation }) {
  const isPressed = (/** @type {number} */ index) => (ticked ? Boolean(ticked & (1 << index)) : index === chosen);
  const buttons = options.map((text, index) => withAttributes(button(text), { 'aria-pressed': isPressed(index) }));
  const row = element('div', 'choice', element('span', '', label), element('div', '', ...buttons));
  if (explanation) row.append(element('small', '', explanation));
  return withAttributes(row, { role: 'group', 'aria-label': label });
}

/** @type {['input' | 'textarea', Record<string, string | number>][]} By `Field::Kind`. */
const fieldKinds = [
  ['input', { maxlength: 60 }],
  ['input', { readonly: '' }],
  ['input', { maxlength: 9, inputmode: 'numeric' }],
  ['textarea', { rows: 12, spellcheck: 'false' }],
];

/** @param {DialogDescription['field']} field */
function fieldOf(field) {
  if (!field) return [];
  const [tag, attributes] = fieldKinds[field.kind];
  const input = withAttributes(element(tag, ''), { autocomplete: 'off', ...attributes });
  input.defaultValue = field.value;
  return [element('label', '', element('small', '', field.label), input)];
}

/** @param {DialogDescription['items'][0]} item */
function itemOf({ title, note, colour, picture, prize, section, more }) {
  const texts = [element('b', '', title), ' ', coloured(element('small', '', note), colour)];
  const item = element('button', 'item', ...drawing(picture), element('span', '', ...texts));
  if (prize)
    item.append(
      withAttributes(element('i', 'prize', ...drawing(prize.picture)), { role: 'img', 'aria-label': prize.caption }),
    );
  const others = more.map((text) => withAttributes(button(text), { 'aria-label': `${text}: ${title}` }));
  const heading = section ? [element('h3', '', section.title, ' ', element('small', '', section.sentence))] : [];
  return [...heading, element('div', '', item, ...others)];
}

/** @param {DialogDescription['facts'][0]} fact */
function factOf({ label, value, count }) {
  const number = setProperties(element('b', count > 0 ? 'counted' : '', value), { total: count });
  return element('div', '', element('small', '', label), ' ', number);
}

/** @param {DialogDescription['meter']} meter */
function meterOf(meter) {
  if (!meter) return [];
  const bar = setProperties(element('div', ''), { share: `${meter.percent}%` });
  return [element('b', '', meter.label), ' ', bar, element('small', '', meter.note)];
}

/** @type {{[Part in DialogPart]: (dialog: DialogDescription) => (Node | string)[]}} By the class of each part's element. */
export const parts = {
  picture: ({ picture }) => drawing(picture),
  heading: ({ heading }) => [heading],
  banner: ({ banner }) => (banner ? [element('b', '', banner)] : []),
  facts: ({ facts }) => facts.map(factOf),
  meter: ({ meter }) => meterOf(meter),
  paragraphs: ({ paragraphs }) => paragraphs.map((text) => element('p', '', text)),
  field: ({ field }) => fieldOf(field),
  diagnostics: ({ diagnostics }) => diagnostics.map(diagnosticOf),
  keys: ({ keys }) =>
    keys.map((row) =>
      element(
        'div',
        '',
        element('span', '', ...row.keys.flatMap((key) => [element('kbd', '', key), ' '])),
        element('span', '', row.meaning),
      ),
    ),
  choices: ({ choices }) => choices.map(choiceOf),
  items: ({ items }) => items.flatMap(itemOf),
  options: ({ options }) => options.map(choiceOf),
  classroom: ({ classroom }) => (classroom ? classPartsOf(classroom) : []),
  figures: ({ figures }) =>
    figures.map(({ picture, caption }) =>
      element('figure', '', ...drawing(picture), element('figcaption', '', caption)),
    ),
  lines: ({ lines }) => lines.map(({ text, colour }) => coloured(element('p', '', text), colour)),
  toast: ({ toast }) => (toast ? [toast] : []),
  buttons: ({ buttons }) => buttons.map(button),
};
