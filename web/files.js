// Files that the user chooses, drops or pastes. The program tells what each is from its content.
import { toUtf8 } from './decoding.js';
import { dialogField } from './elements.js';
import { withBytes, withTexts } from './texts.js';

/** @type {Map<number, {files: File[], report: (report: {ok: boolean}) => void}>} Until the program reports on them. */
const batches = new Map();
let lastBatch = 0;
const pieceSize = 2 << 20;

/**
 * What cannot be read, such as a folder, is refused as not being text.
 * @param {Blob} file
 * @param {number} offset
 * @param {number} size
 */
const bytesOf = (file, offset, size) =>
  file
    .slice(offset, offset + size)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(1));

/**
 * The program asks for the files one at a time, and reports on them together.
 * @param {Program} program
 * @param {File[]} files
 * @returns {Promise<{ok: boolean}>}
 */
function openFiles(program, files) {
  return new Promise((report) => {
    batches.set(++lastBatch, { files, report });
    program._on_files(lastBatch, files.length);
  });
}

/**
 * @param {Program} program
 * @param {BlobPart} text
 * @param {string} name
 */
export function openText(program, text, name) {
  return openFiles(program, [new File([text], name)]);
}

/**
 * @param {Program} program
 * @param {number} request
 * @param {number} batch
 * @param {number} index
 * @param {number} offset Of a piece, or else -1.
 */
export async function readFile(program, request, batch, index, offset) {
  const file = batches.get(batch)?.files[index] ?? new File([], '');
  /** @type {(content: Uint8Array, sizeInPieces?: number) => void} */
  const give = (content, sizeInPieces = 0) =>
    withBytes(program, content, (bytes, size) =>
      withTexts(program, [file.name], (name) => program._on_file_read(request, bytes, size, name, sizeInPieces)),
    );
  if (offset >= 0) return give(new Uint8Array(await bytesOf(file, offset, pieceSize)));

  const first = await bytesOf(file, 0, 256);
  const start = toUtf8(first);
  const limit = withBytes(program, start, program._get_byte_limit);
  // The program refuses a file that is one byte past its limit without a look at the rest, so that is never read.
  if (file.size > limit) return give(start, limit + 1);
  // Only an export has a higher limit than any text. One that an editor has saved as UTF-16 is read whole.
  const isInPieces =
    file.size > pieceSize &&
    limit > withBytes(program, new Uint8Array(), program._get_byte_limit) &&
    !new Uint8Array(first).includes(0);
  return isInPieces ? give(start, file.size) : give(toUtf8(await bytesOf(file, 0, limit)));
}

/**
 * @param {number} batch
 * @param {string} json
 */
export function reportBatch(batch, json) {
  batches.get(batch)?.report(JSON.parse(json));
  batches.delete(batch);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  // iOS adds .txt to the name of any text/plain file.
  const type = { csv: 'text/csv', png: 'image/png' }[name.slice(-3)] ?? 'text/plain';
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Program} program */
export function chooseFile(program) {
  // It stays in the page, because WebKit may collect one that is not there while the user is still choosing.
  const chooser = /** @type {HTMLInputElement} */ (document.getElementById('chooser'));
  chooser.value = ''; // or choosing the same file again would be no change
  chooser.onchange = () => openFiles(program, [...(chooser.files ?? [])]);
  chooser.click();
}

/** @param {Program} program */
export function acceptFiles(program) {
  /** @param {DataTransfer | null} data */
  function take(data) {
    // A spreadsheet copies its cells both as text and as a picture; a file manager gives a file and its name.
    const plain = data?.getData('text/plain') ?? '';
    // A link that shows a title has its address only in the HTML.
    const html = data?.getData('text/html') ?? '';
    const text =
      /#(replay|task)=/.test(html) && !/(replay|task)=/.test(plain) ? html.replaceAll('<a ', '\n<a ') : plain;
    const files = [...(data?.files ?? [])];
    if (text.trim() && !files.some(({ name }) => text.includes(name) || text.startsWith('file:')))
      openText(program, text, '');
    else openFiles(program, files);
  }

  const showTarget = (/** @type {boolean} */ shown) => document.body.classList.toggle('dropping', shown);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showTarget(false);
    take(event.dataTransfer);
  });
  addEventListener('paste', (event) => event.target === dialogField() || take(event.clipboardData));
}
