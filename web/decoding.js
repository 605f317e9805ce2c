// From a file's bytes to the UTF-8 that the program reads. The tool does the same, in src/decoding/.

/**
 * In pieces, since an export is too large to be held again as a string.
 * @param {Uint8Array} bytes
 */
function isUtf8(bytes) {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const piece = 1 << 20;
  try {
    for (let at = 0; at < bytes.length; at += piece)
      decoder.decode(bytes.subarray(at, at + piece), { stream: at + piece < bytes.length });
    return true;
  } catch {
    return false;
  }
}

/**
 * From UTF-16 with a byte-order mark, from UTF-8, or else from Windows-1250.
 * @param {ArrayBuffer} file
 */
export function toUtf8(file) {
  const bytes = new Uint8Array(file);
  /** @param {number[]} mark */
  const startsWith = (...mark) => mark.every((byte, index) => bytes[index] === byte);
  const content = bytes.subarray(startsWith(0xef, 0xbb, 0xbf) ? 3 : 0);
  /** @param {string} encoding */
  const convert = (encoding) => new TextEncoder().encode(new TextDecoder(encoding).decode(content));
  if (startsWith(0xff, 0xfe)) return convert('utf-16le');
  if (startsWith(0xfe, 0xff)) return convert('utf-16be');
  return isUtf8(content) ? content : convert('windows-1250');
}
