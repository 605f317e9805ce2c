// Passes keys, the pointer and the wheel to the program, which decides what they mean.
import { dialogField } from './elements.js';
import { withTexts } from './texts.js';

/** As the enumerations of `input::PointerEvent`. */
const phases = { pointermove: 0, pointerdown: 1, pointerup: 2, pointercancel: 3, pointerleave: 3 };
const kinds = ['mouse', 'touch', 'pen'];
const doubleClickMs = 500;
const doubleClickPixels = 12;

/**
 * It must be called before GLFW starts, so that it hears each key first.
 * @param {HTMLElement} screen
 * @param {Promise<Program>} loaded
 */
export function forwardKeys(screen, loaded) {
  /** @type {Program | undefined} */
  let program;
  loaded.then((given) => {
    program = given;
    // early.js has kept it.
    const early = document.documentElement.dataset.key?.split(' ');
    if (!early) return;
    withTexts(given, early, (position, typed) => {
      given._on_key_down(position, typed, false, false, false);
      given._on_key_up(position);
    });
  });
  /** @type {Set<string>} */
  const down = new Set();
  /** @param {string} code */
  const release = (code) => program && down.delete(code) && withTexts(program, [code], program._on_key_up);
  /** @param {Event} event */
  const isInDialog = ({ target }) => target instanceof Element && target.closest('dialog');

  /** @param {KeyboardEvent} event */
  function isForThePage(event) {
    const { target, key } = event;
    if (target === dialogField())
      return event.isComposing || (key !== 'Escape' && (key !== 'Enter' || target instanceof HTMLTextAreaElement));
    if (target instanceof Element && target.closest('aside')) return true;
    const isOnLink = target instanceof Element && target.closest('a, button') && !isInDialog(event);
    return isOnLink && (key === 'Enter' || key === ' ');
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    // GLFW would keep these two from the browser.
    if (event.key === 'Tab' || event.key === 'Backspace') event.stopImmediatePropagation();
    // AltGr looks like Ctrl+Alt on Windows, but only types a character.
    const isTyped = event.getModifierState('AltGraph');
    if (!program || isForThePage(event) || (event.altKey && !isTyped)) return;
    const isShortcut = (event.ctrlKey || event.metaKey) && !isTyped;
    const code = event.code || event.key.toLowerCase();
    down.add(code);
    const focused = document.activeElement;
    const isOurs = withTexts(program, [code, event.key.toLowerCase()], (position, typed) =>
      program?._on_key_down(position, typed, isShortcut, event.shiftKey, event.repeat),
    );
    // If the program has moved the focus, the browser must not move it again.
    if (isOurs || document.activeElement !== focused) event.preventDefault();
    // A key for the game brings the focus back from a link, which would otherwise keep Space and Enter.
    if (isOurs && document.activeElement?.matches('a:not(dialog *), button:not(dialog *)'))
      screen.focus({ preventScroll: true });
  }

  addEventListener('keydown', press, { capture: true });
  addEventListener('keyup', (event) => {
    // Some browsers click a button as Space comes up, and the program has dealt with that key already.
    if (event.key === ' ' && isInDialog(event) && !isForThePage(event)) event.preventDefault();
    // macOS reports no other key's release while Command is down.
    if (event.key === 'Meta') down.forEach(release);
    release(event.code || event.key.toLowerCase());
  });
}

/**
 * @param {HTMLElement} screen
 * @param {Program} program
 */
export function forwardPointer(screen, program) {
  /**
   * @param {PointerEvent} event
   * @param {number} phase
   */
  function forward(event, phase) {
    // Measured anew each time, so that it holds after any resize or zoom.
    const canvas = /** @type {HTMLCanvasElement} */ (screen.firstElementChild);
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    const kind = Math.max(kinds.indexOf(event.pointerType), 0);
    program._on_pointer(phase, x, y, kind, event.pointerId, Math.max(event.button, 0), event.ctrlKey);
  }

  const dialog = /** @type {HTMLElement} */ (document.getElementById('dialog'));
  // The second click of a double click on a dialog's button is not meant for the board that it has uncovered.
  /** @type {MouseEvent | undefined} */
  let lastClick;
  let isRepeat = false;
  dialog.addEventListener('click', (event) => (lastClick = event));
  const repeatsClick = (/** @type {PointerEvent} */ { timeStamp, clientX, clientY }) =>
    lastClick &&
    timeStamp - lastClick.timeStamp < doubleClickMs &&
    Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < doubleClickPixels;

  for (const type of /** @type {(keyof typeof phases)[]} */ (Object.keys(phases))) {
    screen.addEventListener(type, (event) => {
      if (event.button > 2) return; // Back and Forward are the browser's
      if (type === 'pointerdown') isRepeat = Boolean(repeatsClick(event));
      if (type === 'pointerdown' && isRepeat && event.pointerType === 'mouse') return;
      if (type === 'pointerdown') screen.setPointerCapture(event.pointerId);
      // A finger may still swipe from there.
      forward(event, phases[type === 'pointerup' && isRepeat ? 'pointercancel' : type]);
    });
  }
  screen.addEventListener('contextmenu', (event) => event.preventDefault());
  screen.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return; // the browser's zoom
      event.preventDefault();
      program._on_wheel(event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 50), event.timeStamp);
    },
    { passive: false },
  );
}
