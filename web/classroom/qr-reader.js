// The part that only scanning needs: it finds QR codes in pictures.
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmBinary from 'zxing-wasm/reader/zxing_reader.wasm';

/** The build puts the file's bytes here, where its package expects an address. */
const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (/** @type {unknown} */ (wasmBinary));
// Given its program, the library asks no other host for it.
await prepareZXingModule({ overrides: { wasmBinary: bytes.buffer }, fireImmediately: true });

/** @param {ImageData} picture */
export async function readQrCodes(picture) {
  const found = await readBarcodes(picture, { formats: ['QRCode'], tryHarder: true, maxNumberOfSymbols: 4 });
  return found.map(({ text }) => text);
}
