// Shows the pane beside the board. The program decides what it holds.
import { coloured, element, setProperties, withAttributes } from '../elements.js';
import { withTexts } from '../texts.js';
import { createEditor } from './editor.js';

/** @param {PaneButton} description */
function buttonOf({ text, id, label, look, chosen }) {
  const button = Object.assign(element('button', look, text), { value: id, disabled: !id });
  if (chosen) button.setAttribute('aria-current', 'true');
  return label ? withAttributes(button, { 'aria-label': label, title: label }) : button;
}

/** @param {PaneButton[][]} rows */
function tableOf(rows) {
  /** @type {(cell: PaneButton, isHeader: boolean) => HTMLElement} */
  const cellOf = (cell, isHeader) => element(isHeader ? 'th' : 'td', '', cell.id ? buttonOf(cell) : cell.text);
  const lines = rows.map((row, index) => element('tr', '', ...row.map((cell) => cellOf(cell, index === 0))));
  return rows.length > 0 ? [element('table', '', ...lines)] : [];
}

/** @param {PaneDescription['progress']} progress */
function progressOf(progress) {
  if (!progress) return [];
  // With no GPU, a bar that moves by itself would take half the time from the program.
  const bar = withAttributes(element('progress', ''), { max: 100, value: progress.percent });
  return [element('label', '', progress.percent < 0 ? '' : bar, progress.label)];
}

/** A line for each member, and for each item of a list that holds more than words. @param {string} json */
function laidOut(json) {
  /** @type {(value: unknown, name: string) => string} */
  const show = (value, name) =>
    Array.isArray(value) && name !== 'legal' && value.length > 1 && typeof value[0] !== 'number'
      ? `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`
      : JSON.stringify(value);
  return Object.entries(JSON.parse(json))
    .map(([name, value]) => `"${name}": ${show(value, name)}`)
    .join('\n');
}

/** @type {{[Part in keyof PaneDescription]?: (pane: PaneDescription) => (Node | string)[]}} By each part's class. */
const parts = {
  menu: ({ menu }) => menu.map(buttonOf),
  heading: ({ heading: { title, stars, label } }) => [
    element('h2', '', title),
    ...(stars ? [withAttributes(element('span', 'stars', stars), { role: 'img', 'aria-label': label })] : []),
  ],
  paragraphs: ({ paragraphs }) => paragraphs.map((text) => element('p', '', text)),
  choices: ({ choices }) => choices.map(buttonOf),
  buttons: ({ buttons }) => buttons.map(buttonOf),
  progress: ({ progress }) => progressOf(progress),
  table: ({ table }) => tableOf(table),
  games: ({ games }) => games.map(buttonOf),
  messages: ({ messages }) => messages.map(({ text, colour }) => coloured(element('p', '', text), colour)),
  steps: ({ steps = [] }) => steps.map(buttonOf),
  moment: ({ moment = '' }) => [moment],
  pointed: ({ pointed = '' }) => [pointed],
  notes: ({ notes }) => (notes ? [notes] : []),
  stateLabel: ({ stateLabel = '' }) => [stateLabel],
  state: ({ state }) => (state ? [laidOut(state)] : []),
};

/** Its parts have classes of their own, so that no rule for the dialog's applies to them. */
function makePane() {
  const part = (/** @type {string} */ name, /** @type {keyof HTMLElementTagNameMap} */ tag = 'div') =>
    element(tag, `pane-${name}`);
  const scrolling = (/** @type {HTMLElement} */ made) => withAttributes(made, { tabindex: 0 });
  const decision = part('decision');
  decision.append(
    element('div', '', part('steps'), part('moment', 'b'), part('pointed', 'span')),
    scrolling(
      element(
        'div',
        '',
        part('notes', 'pre'),
        element('details', '', part('stateLabel', 'summary'), part('state', 'pre')),
      ),
    ),
  );
  const above = ['choices', 'buttons', 'progress', 'table', 'editor', 'games'].map((name) => part(name));
  return element(
    'aside',
    '',
    part('menu', 'nav'),
    part('heading'),
    scrolling(part('paragraphs')),
    ...above,
    withAttributes(part('messages'), { role: 'status' }),
    decision,
  );
}

/**
 * @param {Promise<Program>} loaded
 * @returns {Pick<PageCode, 'showPane' | 'showText'>}
 */
export function createPane(loaded) {
  const pane = makePane();
  const partOf = (/** @type {string} */ name) => /** @type {HTMLElement} */ (pane.querySelector(`.pane-${name}`));
  const runButton = () => partOf('buttons').querySelector('button');
  /** @type {Program | undefined} */
  let program;
  /** @type {Partial<PaneDescription>} */
  let shown = {};
  loaded.then((given) => (program = given));
  document.body.prepend(pane);

  const editor = createEditor(partOf('editor'), {
    edit: (revision, text) =>
      program && withTexts(program, [text], (pointer) => program?._on_program_text(revision, pointer)),
    run: () => runButton()?.click(),
    leave: () => partOf('menu').querySelector('button')?.focus(),
  });
  pane.addEventListener('click', ({ target, detail }) => {
    // Of a double click, only a step is meant twice.
    if (!(target instanceof HTMLButtonElement) || !program || (detail > 1 && !partOf('steps').contains(target))) return;
    withTexts(program, [target.value], program._on_pane_press);
  });
  // What is pasted or dragged within the editor is not a file to open.
  for (const type of ['paste', 'dragover', 'drop']) {
    partOf('editor').addEventListener(type, (event) => {
      const hasFiles = event instanceof DragEvent && event.dataTransfer?.types.includes('Files');
      if (!hasFiles) event.stopPropagation();
    });
  }

  /** @type {(part: HTMLElement, children: (Node | string)[]) => void} The focus keeps its place among the buttons. */
  function refill(part, children) {
    const focused = [...part.querySelectorAll('button')].findIndex((button) => button === document.activeElement);
    part.replaceChildren(...children);
    part.querySelectorAll('button')[focused]?.focus({ preventScroll: true });
  }

  return {
    showText(...text) {
      editor.showText(...text);
      if (shown.editor) editor.describe({ ...shown.editor, faultyLine: 0 });
    },
    showPane(json) {
      /** @type {PaneDescription} */
      const next = JSON.parse(json);
      const hasChanged = (/** @type {keyof PaneDescription} */ name) =>
        JSON.stringify(shown[name]) !== JSON.stringify(next[name]);
      if (hasChanged('style')) setProperties(pane, next.style);
      for (const name of /** @type {(keyof PaneDescription)[]} */ (Object.keys(parts)).filter(hasChanged))
        refill(partOf(name), parts[name]?.(next) ?? []);
      partOf('editor').hidden = !next.editor;
      partOf('decision').hidden = !next.steps;
      if (next.editor && hasChanged('editor')) editor.describe(next.editor);
      // On a small screen, the board is below the pane.
      if (hasChanged('messages') && next.messages.length > 0 && next.steps && !next.editor?.faultyLine)
        scrollTo(0, document.documentElement.scrollHeight);
      shown = next;
    },
  };
}
