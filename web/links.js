// Replays and maps in the address: deflated, and written in base64url.

/** As `app::LinkOutcome`. */
const outcome = { copied: 0, notCopied: 1, tooLarge: 2, damaged: 3, copiedWithoutPage: 4 };

/** @type {(content: [lines: string, fragment: string]) => void} */
let finishCopy = () => {};

/**
 * It must be called from within the user's click or key press. What is copied is given later, by `shareLines`.
 * @param {Program} program
 */
export function beginCopy(program) {
  // A file's address opens for nobody else, and shows the sender's folders.
  const page = location.protocol === 'file:' ? '' : location.href.split('#')[0];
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
 */
export function shareLines(lines, fragment) {
  finishCopy([lines, fragment]);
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
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = start + base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
  history.replaceState(null, '', `#${fragment}`);
  finish(['', fragment]);
}

/**
 * As much as can be unpacked, which for a link that was cut short is its beginning. It stops just past the limit.
 * @param {string} payload
 * @param {number} limit
 */
async function unpack(payload, limit) {
  const base64 = (/^[\w-]*/.exec(payload)?.[0] ?? '').replace(/-/g, '+').replace(/_/g, '/');
  const bytes = Uint8Array.from(atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64), (letter) =>
    letter.charCodeAt(0),
  );
  const stream = new DecompressionStream('deflate-raw');
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  // In small pieces, since each may grow a thousandfold before it can be counted.
  const feed = async () => {
    for (let at = 0; at < bytes.length; at += 1024) await writer.write(bytes.subarray(at, at + 1024));
    await new Promise((resolve) => setTimeout(resolve)); // an error would drop what has not been read yet
    await writer.close();
  };
  feed().catch(() => {}); // the reader hears of the same error

  const pieces = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return new Blob(pieces);
}

/**
 * Gives the link's file, or tells the program why there is none.
 * @param {Program} program
 * @param {string} payload
 * @param {number} limit
 */
export async function unpackLink(program, payload, limit) {
  const file = await unpack(payload, limit);
  if (file.size > 0 && file.size <= limit) return file;
  program._on_link_finished(file.size > 0 ? outcome.tooLarge : outcome.damaged);
  return undefined;
}
