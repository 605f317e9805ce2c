// Passes keys and the pointer to the program, which decides what they mean.
import { withTexts } from './texts.js';

/** As `platform::Pointer::Phase`. */
const phase = { moved: 0, pressed: 1, released: 2, left: 3, scrolled: 4, pressedOther: 5, pinched: 6 };

/** @param {Program} program */
function forwardKeys(program) {
  /** @type {Set<string>} */
  const down = new Set();
  /** @param {string} code */
  const release = (code) => down.delete(code) && withTexts(program, [code], program._on_key_up);

  addEventListener('keydown', (event) => {
    if (event.target instanceof HTMLElement && event.target.closest('a, button')) return;
    // Shortcuts are the browser's, but for undo and redo. AltGr looks like Ctrl+Alt on Windows, but only types a character.
    const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
    let name = event.key.toLowerCase();
    if (isShortcut && (event.altKey || !/^[zy]$/.test(name))) return;
    if (isShortcut) name = name === 'z' && !event.shiftKey ? 'undo' : 'redo';
    down.add(event.code);
    const ours = withTexts(program, [isShortcut ? '' : event.code, name], (place, typed) =>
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
  /** @type {Map<number, PointerEvent>} The fingers that are down. */
  const fingers = new Map();
  /** From the second finger until the last has left, nothing but a pinch is reported. */
  let isPinching = false;

  /**
   * @param {number} what
   * @param {{clientX: number, clientY: number, pointerType?: string}} event
   */
  function send(what, event, amount = 0) {
    // Measured anew each time, so that it holds after any resize or zoom.
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    program._on_pointer(what, x, y, event.pointerType === 'touch', amount);
  }

  /** The middle of the first two fingers, and how far apart they are. */
  function pinch() {
    const [a, b] = fingers.values();
    const spread = Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
    return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, pointerType: 'touch', spread };
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === 'touch') fingers.set(event.pointerId, event);
    if (fingers.size > 1) {
      isPinching = true;
      send(phase.pinched, pinch());
    } else if (event.button === 1) {
      send(phase.pinched, event);
    } else if (event.button <= 2) {
      send(event.button === 2 ? phase.pressedOther : phase.pressed, event);
    }
  });
  canvas.addEventListener('pointermove', (event) => {
    const before = fingers.size > 1 ? pinch().spread : 0;
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
    if (before) send(phase.pinched, pinch(), pinch().spread / before);
    else if (event.buttons === 4) send(phase.pinched, event, 1);
    else if (!isPinching) send(phase.moved, event);
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    canvas.addEventListener(type, (event) => {
      send(isPinching || type === 'pointercancel' ? phase.left : phase.released, event);
      fingers.delete(event.pointerId);
      isPinching &&= fingers.size > 0;
      if (fingers.size > 1) send(phase.pinched, pinch());
    });
  }
  canvas.addEventListener('pointerleave', (event) => send(phase.left, event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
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
