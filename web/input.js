// Passes keys and the pointer to the program, which decides what they mean.
import { withTexts } from './texts.js';

/** As `platform::Pointer::Phase`. */
const phase = { moved: 0, pressed: 1, released: 2, left: 3, scrolled: 4 };

/** @param {Program} program */
function forwardKeys(program) {
  /** @type {Set<string>} */
  const down = new Set();
  /** @param {string} code */
  const release = (code) => down.delete(code) && withTexts(program, [code], program._on_key_up);

  addEventListener('keydown', (event) => {
    // Shortcuts are the browser's. AltGr looks like Ctrl+Alt on Windows, but only types a character.
    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph')) return;
    down.add(event.code);
    const ours = withTexts(program, [event.code, event.key.toLowerCase()], (place, typed) =>
      program._on_key_down(place, typed, event.repeat),
    );
    if (ours) event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    // macOS reports no other key's release while Command is down.
    if (event.key === 'Meta') down.forEach(release);
    release(event.code);
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Program} program
 */
function forwardPointer(canvas, program) {
  /**
   * @param {number} what
   * @param {MouseEvent & {pointerType?: string, isPrimary?: boolean}} event
   */
  function send(what, event, notches = 0) {
    if (event.isPrimary === false) return;
    // Measured anew each time, so that it holds after any resize or zoom.
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    program._on_pointer(what, x, y, event.pointerType === 'touch', notches);
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    send(phase.pressed, event);
  });
  canvas.addEventListener('pointermove', (event) => send(phase.moved, event));
  canvas.addEventListener('pointerup', (event) => send(phase.released, event));
  canvas.addEventListener('pointerleave', (event) => send(phase.left, event));
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return; // the browser's zoom
      event.preventDefault();
      send(phase.scrolled, event, -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3));
    },
    { passive: false },
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Program} program
 */
export function forwardInput(canvas, program) {
  forwardKeys(program);
  forwardPointer(canvas, program);
}
