// Hands text and bytes to the program.

/**
 * Calls a function of the program with strings, which live in its memory for the length of the call.
 * @template T
 * @param {Program} program
 * @param {string[]} texts
 * @param {(...pointers: number[]) => T} call
 */
export function withTexts(program, texts, call) {
  const pointers = texts.map((text) => program.stringToNewUTF8(text));
  const result = call(...pointers);
  pointers.forEach((pointer) => program._free(pointer));
  return result;
}

/**
 * As `withTexts`, for bytes.
 * @template T
 * @param {Program} program
 * @param {Uint8Array} bytes
 * @param {(pointer: number, size: number) => T} call
 */
export function withBytes(program, bytes, call) {
  const pointer = program._malloc(bytes.length + 1);
  program.HEAPU8.set(bytes, pointer);
  const result = call(pointer, bytes.length);
  program._free(pointer);
  return result;
}

/**
 * Answers one of the program's requests.
 * @type {(program: Program, request: number, text: string) => void}
 */
export const answer = (program, request, text) =>
  withTexts(program, [text], (pointer) => program._on_text(request, pointer));
