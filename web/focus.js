// Gives the canvas the keys, and lets Tab take them away.

/** @param {HTMLCanvasElement} canvas */
export function manageFocus(canvas) {
  const focus = () => canvas.focus({ preventScroll: true });
  const marked = document.querySelector('dialog[open] .marked');
  // In a frame, the keys belong to the page around it until the player clicks.
  if (window.top === window) (marked instanceof HTMLElement ? marked : canvas).focus({ preventScroll: true });
  canvas.addEventListener('pointerdown', focus);

  // :focus-visible would frame the game for everyone who plays by keys, so the ring shows only on arrival by Tab.
  canvas.addEventListener('keyup', ({ key }) => key === 'Tab' && canvas.classList.add('tabbed-to'));
  for (const type of ['keydown', 'pointerdown', 'blur']) {
    canvas.addEventListener(type, () => canvas.classList.remove('tabbed-to'));
  }
}
