// A text in an address: deflated, and written in base64url.

/** @param {string} text */
export async function pack(text) {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/** Input goes in small pieces, since each may grow a thousandfold before it can be counted. */
const pieceSize = 1024;

/**
 * Stops just past the limit. `refusedAt` is the start of the piece that was damaged, or went on after the end.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} limit
 * @param {number} bytewiseFrom
 */
async function inflate(bytes, limit, bytewiseFrom = Infinity) {
  const stream = new DecompressionStream('deflate-raw');
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  let at = 0;
  const feed = async () => {
    while (at < bytes.length) {
      const end = at + (at < bytewiseFrom ? pieceSize : 1);
      await writer.write(bytes.subarray(at, end));
      at = end;
    }
    await new Promise((resolve) => setTimeout(resolve)); // an error would drop what has not been read yet
    await writer.close();
  };
  // What is left over after the end is an error too, but one that a write meets.
  const fed = feed().then(
    () => true,
    () => at < bytes.length,
  );

  const pieces = [];
  let size = 0;
  while (size <= limit) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  const isWhole = await fed;
  return { file: new Blob(pieces), isWhole, refusedAt: size <= limit && at < bytes.length ? at : undefined };
}

/**
 * As much as can be unpacked, which for a link that was cut short is its beginning. It stops just past the limit.
 * @param {string} payload
 * @param {number} limit
 * @returns {Promise<{file: Blob, isWhole: boolean}>}
 */
export async function unpack(payload, limit) {
  const base64 = (/^[\w-]*/.exec(payload)?.[0] ?? '').replace(/-/g, '+').replace(/_/g, '/');
  const bytes = Uint8Array.from(atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64), (letter) =>
    letter.charCodeAt(0),
  );
  const first = await inflate(bytes, limit);
  // WebKit drops all the output of a piece that it refuses, even if only its last bytes are at fault.
  return first.refusedAt === undefined ? first : inflate(bytes, limit, first.refusedAt);
}

/** The address of the player's page, up to its `#`. A file's would open for nobody else, and show the sender's folders. */
export const site = () => (location.protocol === 'file:' ? '' : location.href.split('#')[0].replace('/code.html', '/'));
