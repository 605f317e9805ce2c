// Shows the line above the board: what is being played, and a word on how the game stands.
import { element, setProperties } from './elements.js';

const strip = /** @type {HTMLElement} */ (document.getElementById('strip'));
const [title, banner] = /** @type {HTMLElement} */ (document.getElementById('caption')).children;

/** @param {string} json */
export function showCaption(json) {
  /** @type {CaptionDescription} */
  const caption = JSON.parse(json);
  setProperties(strip, caption.style);
  title.textContent = caption.title;
  // As a new element, so that it arrives anew.
  if (banner.textContent !== caption.banner) banner.replaceChildren(element('b', '', caption.banner));
}
