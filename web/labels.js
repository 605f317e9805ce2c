// Keeps the page's standing text in the user's language.
import { chooseLanguage, say } from './language.js';

/** @param {HTMLElement} screen */
export function labelPage(screen) {
  const licences = /** @type {HTMLElement} */ (document.getElementById('licences'));
  const soundHint = /** @type {HTMLElement} */ (document.getElementById('sound-hint'));
  function relabel() {
    licences.textContent = say('licences');
    soundHint.textContent = say('tapForSound');
    document.body.dataset.drop = say('drop'); // for style.css
  }

  document.documentElement.lang = chooseLanguage(navigator.languages, LANGUAGES);
  relabel();
  // From here on the program may change the language, and then it names the canvas itself.
  screen.setAttribute('aria-label', say('canvas'));
  new MutationObserver(relabel).observe(document.documentElement, { attributeFilter: ['lang'] });
}
