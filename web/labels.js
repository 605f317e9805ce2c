// Keeps the page's standing text in the user's language.
import { chooseLanguage, say } from './words.js';

/** @param {HTMLCanvasElement} canvas */
export function labelPage(canvas) {
  const licences = /** @type {HTMLElement} */ (document.getElementById('licences'));
  function relabel() {
    licences.textContent = say('licences');
    document.body.dataset.drop = say('drop'); // for style.css
  }

  document.documentElement.lang = chooseLanguage(navigator.languages);
  relabel();
  // From here on the program may change the language, and then it names the canvas itself.
  canvas.setAttribute('aria-label', say('canvas'));
  new MutationObserver(relabel).observe(document.documentElement, { attributeFilter: ['lang'] });
}
