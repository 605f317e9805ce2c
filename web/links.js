// Copies links.
import { pack, site } from './packing.js';

/** As `app::LinkOutcome`. */
const outcome = { copied: 0, notCopied: 1, copiedWithoutPage: 2 };

/** @type {(content: [lines: string, fragment: string]) => void} */
let finishCopy = () => {};

/**
 * It must be called from within the user's click or key press. What is copied is given later, by `shareLines`.
 * @param {Program} program
 */
export function beginCopy(program) {
  const page = site();
  /** @type {Promise<[lines: string, fragment: string]>} */
  const content = new Promise((resolve) => (finishCopy = resolve));
  const text = content.then(([lines, fragment]) => `${lines}${page}#${fragment}`);
  // Safari takes only what is promised at once, and Firefox before 127 takes no promise. Without HTTPS, both fail.
  const copy = async () =>
    typeof ClipboardItem === 'undefined'
      ? navigator.clipboard.writeText(await text)
      : navigator.clipboard.write([
          new ClipboardItem({ 'text/plain': text.then((whole) => new Blob([whole], { type: 'text/plain' })) }),
        ]);
  Promise.allSettled([copy(), text]).then(async ([{ status }]) => {
    if (status === 'fulfilled') return program._on_link_finished(page ? outcome.copied : outcome.copiedWithoutPage);
    history.replaceState(null, '', `#${(await content)[1]}`);
    program._on_link_finished(outcome.notCopied);
  });
}

/**
 * @param {string} lines What goes on the clipboard before the link.
 * @param {string} fragment
 * @param {string} text It is packed, to follow the fragment.
 */
export async function shareLines(lines, fragment, text) {
  const finish = finishCopy;
  finish([lines, text ? fragment + (await pack(text)) : fragment]);
}

/**
 * Puts the text into the address's fragment, and the address on the clipboard.
 * @param {Program} program
 * @param {string} start Of the fragment, up to its last `=`.
 * @param {string} text
 */
export async function shareLink(program, start, text) {
  beginCopy(program);
  const finish = finishCopy;
  const fragment = start + (await pack(text));
  history.replaceState(null, '', `#${fragment}`);
  finish(['', fragment]);
}
