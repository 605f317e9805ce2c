// What covers the canvas while there is no game: the loading state, or what went wrong and what to do about it.
import { say } from './language.js';

/** @import {Word} from './words.js' */

const [overlay, message, detail, actions] = ['overlay', 'message', 'detail', 'actions'].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

export function showLoading() {
  document.documentElement.classList.add('scripted'); // hides the end of shell.html
  message.textContent = say('loading');
}

export function hideOverlay() {
  overlay.hidden = true;
  document.getElementById('first-board')?.remove();
}

/**
 * @param {Word[]} sentences
 * @param {unknown} cause For whoever is asked to help.
 * @param {[label: Word, act: () => void][]} choices
 */
export function showProblem(sentences, cause = '', choices = []) {
  overlay.classList.remove('loading');
  overlay.hidden = false;
  message.textContent = sentences.map(say).join(' ');
  detail.textContent = String(cause);
  // No button takes the focus: the player may still be pressing Space.
  actions.replaceChildren(
    ...choices.map(([label, onclick]) =>
      Object.assign(document.createElement('button'), { textContent: say(label), onclick }),
    ),
  );
}
