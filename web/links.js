// Copies links, or gives them to the system's share sheet.
import { pack, site } from './packing.js';
import { answer } from './texts.js';

/** @type {{give: (text: string) => void, isCopied: Promise<boolean>}} */
let underWay = { give() {}, isCopied: Promise.resolve(false) };

/** @param {(text: Promise<string>) => Promise<void>} send */
function begin(send) {
  /** @type {(text: string) => void} */
  let give = () => {};
  const isCopied = send(new Promise((resolve) => (give = resolve))).then(
    () => true,
    // The player may close the sheet.
    ({ name }) => name === 'AbortError',
  );
  underWay = { give, isCopied };
}

/** It must be called from within the user's click or key press. What is copied is given later, by `copy`. */
export function beginCopy() {
  // Safari takes only what is promised at once, and Firefox before 127 takes no promise. Without HTTPS, both fail.
  begin(async (text) =>
    typeof ClipboardItem === 'undefined'
      ? navigator.clipboard.writeText(await text)
      : navigator.clipboard.write([
          new ClipboardItem({ 'text/plain': text.then((whole) => new Blob([whole], { type: 'text/plain' })) }),
        ]),
  );
}

/** The same, but through the share sheet if there is one, which it returns. */
export function beginShare() {
  const hasSheet = 'share' in navigator;
  if (hasSheet) begin(async (text) => navigator.share({ text: await text }));
  else beginCopy();
  return hasSheet;
}

/**
 * @param {Program} program
 * @param {number} request
 * @param {string} lines What goes on the clipboard before the link.
 * @param {string} start Of the fragment.
 * @param {string} text It is packed, to follow that.
 * @param {boolean} becomesAddress
 */
export async function copy(program, request, lines, start, text, becomesAddress) {
  const { give, isCopied } = underWay;
  const fragment = `#${start}${text ? await pack(text) : ''}`;
  if (becomesAddress) history.replaceState(null, '', fragment);
  const whole = lines + site() + fragment;
  give(whole);
  answer(program, request, (await isCopied) ? '' : whole.replaceAll('\n', ' '));
}
