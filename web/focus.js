// Gives the game the keys, and lets Tab take them away.
import { dialogField } from './elements.js';

/** @param {HTMLElement} screen */
export function manageFocus(screen) {
  const focus = () => screen.focus({ preventScroll: true });
  const marked = dialogField() ?? document.querySelector('dialog[open] .marked');
  // In a frame, the keys belong to the page around it until the player clicks.
  if (window.top === window) (marked instanceof HTMLElement ? marked : screen).focus({ preventScroll: true });
  screen.addEventListener('pointerdown', focus);

  // :focus-visible would frame the game for everyone who plays by keys, so the ring shows only on arrival by Tab.
  screen.addEventListener('keyup', ({ key }) => key === 'Tab' && screen.classList.add('tabbed-to'));
  for (const type of ['keydown', 'pointerdown', 'blur']) {
    screen.addEventListener(type, () => screen.classList.remove('tabbed-to'));
  }
}
