// Shows the program's dialogs in the page's one <dialog>. The program decides what they hold and which button has
// the focus; the browser does the layout, the scrolling and the speaking.
import { parts } from './dialog-parts.js';
import { dialogField, setProperties } from './elements.js';
import { withTexts } from './texts.js';

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('dialog'));
const partOf = (/** @type {string} */ name) => /** @type {HTMLElement} */ (dialog.querySelector(`.${name}`));
const buttons = () => [...dialog.querySelectorAll('button')];

/** @param {DialogDescription['items']} items */
function longestSection(items) {
  let length = 0;
  return Math.max(0, ...items.map(({ section }) => (length = section ? 1 : length + 1)));
}

/**
 * @param {HTMLElement} screen
 * @param {Promise<Program>} loaded
 * @returns {PageDialog}
 */
export function createDialog(screen, loaded) {
  /** @type {Program | undefined} */
  let program;
  /** @type {DialogDescription | undefined} */
  let shown;
  /** The focus moves by itself while the dialog is being changed, and the program must not hear of that. */
  let isChanging = false;
  /** @type {number | undefined} The dialog that was shown as the pointer last went down. */
  let pressedIn;
  let hadKeys = false;

  /** @param {Element | undefined} button */
  function mark(button) {
    dialog.querySelector('.marked')?.classList.remove('marked');
    button?.classList.add('marked');
  }

  /** A phone has no scroll bar to show that there is more. */
  function showScrolling() {
    const { scrollTop, scrollHeight, clientHeight } = partOf('content');
    dialog.classList.toggle('goes-on', scrollTop + clientHeight < scrollHeight - 4);
  }

  function measure() {
    const content = partOf('content');
    dialog.classList.remove('scrolls');
    const scrolls = dialog.classList.toggle('scrolls', content.scrollHeight > content.clientHeight);

    showScrolling();
    // A text with no button in it must be within reach of Tab, to be scrolled by a screen reader's keys.
    if (scrolls && !content.querySelector('button')) content.tabIndex = 0;
    else content.removeAttribute('tabindex');
    if (!shown?.items.length) return;
    program?._on_dialog_columns(getComputedStyle(partOf('items')).gridTemplateColumns.split(' ').length);
  }

  /** @param {DialogDescription | undefined} next */
  function show(next) {
    const last = shown;
    shown = next;
    // A dialog that is not modal must not take the keys from a link, or from a page around this one.
    const active = document.activeElement;
    hadKeys = document.hasFocus() && (active === screen || active === document.body || dialog.contains(active));
    // A modal one always takes them, so in a frame it waits until the player has clicked there.
    const isModal = Boolean(next?.modal) && (window.top === window || document.hasFocus());
    if (dialog.open && (!next || dialog.matches(':modal') !== isModal)) dialog.close();
    if (!next) return void (hadKeys && screen.focus({ preventScroll: true }));

    setProperties(dialog, next.style);
    // What has not changed stays, so that a button is not replaced in the middle of a click.
    for (const name of /** @type {DialogPart[]} */ (Object.keys(parts))) {
      if (
        !last ||
        (name === 'field' && last.id !== next.id) ||
        JSON.stringify(last[name]) !== JSON.stringify(next[name])
      )
        partOf(name).replaceChildren(...parts[name](next));
    }
    dialog.classList.toggle('docked', !next.modal);
    dialog.classList.toggle('wide', next.items.length > 0 || next.keys.length > 10 || next.figures.length > 1);
    dialog.classList.toggle(
      'medium',
      [next.choices, next.diagnostics, next.lines, next.keys].some((part) => part.length),
    );
    dialog.classList.toggle('large', Boolean(next.classroom));
    dialog.classList.toggle('full', Boolean(next.classroom?.table));
    dialog.dataset.look = next.look;
    setProperties(dialog, { 'longest-section': longestSection(next.items) });
    partOf('items').classList.toggle(
      'rows',
      next.items.some(({ more }) => more.length > 0),
    );
    if (isModal && !dialog.open) dialog.showModal();
    else dialog.open = true;
    if (last?.id !== next.id || last.heading !== next.heading) partOf('content').scrollTop = 0;
    measure();
  }

  /** @param {() => void} change */
  function quietly(change) {
    isChanging = true;
    change();
    isChanging = false;
  }

  /** @param {Event} event */
  const indexOf = ({ target }) => buttons().findIndex((button) => button.contains(/** @type {Node} */ (target)));

  loaded.then((given) => (program = given));
  addEventListener('resize', measure);
  dialog.addEventListener('growth', measure);
  partOf('content').addEventListener('scroll', showScrolling);
  addEventListener('pointerdown', () => (pressedIn = shown?.id), { capture: true });
  dialog.addEventListener('focusin', (event) => {
    if (isChanging || !shown || indexOf(event) < 0) return;
    mark(buttons()[indexOf(event)]);
    program?._on_dialog_focus(shown.version, indexOf(event));
  });
  dialog.addEventListener('input', ({ target }) => {
    const version = shown?.version ?? 0;
    const field = dialogField();
    if (program && field && target === field)
      withTexts(program, [field.value], (text) => program?._on_dialog_text(version, text));
  });
  dialog.addEventListener('scan', (event) => {
    const { detail } = /** @type {CustomEvent<string>} */ (event);
    if (program) withTexts(program, [detail], (text) => program?._on_dialog_text(shown?.version ?? 0, text));
  });
  dialog.addEventListener('click', (event) => {
    // A tap is not meant for the dialog that it has itself just opened. A key or a screen reader clicks with no detail.
    if (!shown || (event.detail > 0 && pressedIn !== shown.id)) return;
    const isSecond = event.detail > 1;
    if (indexOf(event) >= 0) program?._on_dialog_press(shown.version, indexOf(event), isSecond);
    else if (event.target === dialog && shown.modal && !isSecond) program?._on_dialog_close(shown.version); // on the backdrop
  });
  // The browser closes it by itself for a phone's Back button.
  dialog.addEventListener('close', () => {
    if (!shown || dialog.open) return;
    quietly(() => show(shown));
    program?._on_dialog_close(shown.version);
  });

  return {
    show: (json) => quietly(() => show(json ? JSON.parse(json) : undefined)),
    focus(index) {
      const button = buttons()[index];
      const wasMarked = button.classList.contains('marked');
      mark(button);
      // Enter in a field presses the first button.
      const field = index === 0 ? dialogField() : null;
      if (hadKeys || dialog.matches(':modal')) quietly(() => (field ?? button).focus({ preventScroll: true }));
      if (!wasMarked && field instanceof HTMLInputElement) field.select();
      if (!wasMarked) button.scrollIntoView({ block: 'nearest' });
    },
    scroll(lines) {
      const content = partOf('content');
      content.scrollBy(0, Math.sign(lines) * Math.min(Math.abs(lines) * 60, content.clientHeight * 0.9));
    },
  };
}

/** For when the program has stopped. */
export function removeDialog() {
  dialog.remove();
}
