// A text in an address: deflated, and written in base64url.

/** @param {string} text */
export async function pack(text) {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/**
 * As much as can be unpacked, which for a link that was cut short is its beginning. It stops just past the limit.
 * @param {string} payload
 * @param {number} limit
 */
export async function unpack(payload, limit) {
  const base64 = (/^[\w-]*/.exec(payload)?.[0] ?? '').replace(/-/g, '+').replace(/_/g, '/');
  const bytes = Uint8Array.from(atob(base64.length % 4 === 1 ? base64.slice(0, -1) : base64), (letter) =>
    letter.charCodeAt(0),
  );
  const stream = new DecompressionStream('deflate-raw');
  const [writer, reader] = [stream.writable.getWriter(), stream.readable.getReader()];
  // What is left over after the end is an error too, but one that a write meets.
  let hasWrittenAll = false;
  // In small pieces, since each may grow a thousandfold before it can be counted.
  const feed = async () => {
    for (let at = 0; at < bytes.length; at += 1024) await writer.write(bytes.subarray(at, at + 1024));
    await new Promise((resolve) => setTimeout(resolve)); // an error would drop what has not been read yet
    hasWrittenAll = true;
    await writer.close();
  };
  const isWhole = feed().then(
    () => true,
    () => !hasWrittenAll,
  );

  const pieces = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    pieces.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return { file: new Blob(pieces), isWhole: await isWhole };
}

/** The page's address up to its `#`. A file's would open for nobody else, and show the sender's folders. */
export const site = () => (location.protocol === 'file:' ? '' : location.href.split('#')[0]);
