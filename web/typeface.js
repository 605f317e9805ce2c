// Gives the page the typeface that the canvas draws with. It comes out of the program, and so is downloaded only once.

/** @type {(bytes: Uint8Array<ArrayBuffer>, isBold: boolean) => void} */
export function addFace(bytes, isBold) {
  document.fonts.add(new FontFace('Gridcade', bytes, { weight: isBold ? '700 900' : '100 699' }));
}
