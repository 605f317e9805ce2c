// The editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, runScopeHandlers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--orchid)' },
  { tag: tags.string, color: 'var(--mint)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--orange)' },
  { tag: tags.comment, color: 'var(--quiet)', fontStyle: 'italic' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--cyan)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--night)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '1em/1.45 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace' },
  '.cm-content': { caretColor: 'var(--gold) !important' },
  '.cm-gutters': { background: 'var(--night) !important', color: 'var(--quiet) !important', border: '0 !important' },
  // What is wrapped must not look like a line with no indentation.
  '.cm-line': { paddingLeft: 'calc(12ch + 6px)', textIndent: '-12ch' },
  '.faulty': { background: '#ff547038', boxShadow: 'inset 3px 0 var(--coral)' },
});

/**
 * @param {HTMLElement} parent
 * @param {{edit: (revision: number, text: string) => void, run: () => void, leave: () => void}} actions
 */
export function createEditor(parent, { edit, run, leave }) {
  // In a shadow root, CodeMirror needs no inline style, which a host's policy would have to allow.
  const root = parent.attachShadow({ mode: 'open' });
  const view = new EditorView({ root, parent: root });
  const marks = new Compartment();
  const handled = (/** @type {() => void} */ act) => () => (act(), true);

  // The page stops these two keys on their way here, since GLFW would swallow them. This listener comes before that.
  addEventListener(
    'keydown',
    (event) => {
      const isStopped = event.key === 'Tab' || event.key === 'Backspace';
      if (isStopped && event.target === parent && !event.isComposing && runScopeHandlers(view, event, 'editor'))
        event.preventDefault();
    },
    { capture: true },
  );

  return {
    /** @type {PageCode['showText']} */
    showText(revision, text, isReadOnly) {
      const extensions = [
        [pythonLanguage, indentUnit.of('    '), indentOnInput(), bracketMatching(), syntaxHighlighting(colours)],
        [
          EditorView.lineWrapping,
          lineNumbers(),
          highlightSpecialChars(),
          history(),
          theme,
          marks.of([]),
          EditorState.readOnly.of(isReadOnly),
        ],
        keymap.of([
          { key: 'Mod-Enter', run: handled(run) },
          { key: 'Escape', run: handled(leave) },
        ]),
        keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
        // A dropped file is opened by the page, and not typed in here.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && edit(revision, state.doc.toString())),
      ];
      view.setState(EditorState.create({ doc: text, extensions }));
      view.scrollDOM.scrollTo(0, 0);
    },

    /** @param {NonNullable<PaneDescription['editor']>} description */
    describe({ faultyLine, label }) {
      const { doc } = view.state;
      const start = faultyLine >= 1 && faultyLine <= doc.lines ? [doc.line(faultyLine).from] : [];
      const decorations = Decoration.set(start.map((at) => Decoration.line({ class: 'faulty' }).range(at)));
      // An edit must not leave the mark behind the text's end.
      const untilEdited = EditorView.decorations.of(({ state }) => (state.doc === doc ? decorations : Decoration.none));
      view.dispatch({
        effects: [
          marks.reconfigure([untilEdited, EditorView.contentAttributes.of({ 'aria-label': label })]),
          ...start.map((at) => EditorView.scrollIntoView(at, { y: 'center' })),
        ],
      });
    },
  };
}
