// Files that the user chooses, drops or pastes. The program tells what each is from its content.
import { toUtf8 } from './decoding.js';
import { withBytes, withTexts } from './texts.js';

/** @type {((report: {ok: boolean}) => void)[]} The program reports on files in the order that it got them. */
const awaitingReports = [];

/**
 * What cannot be read, such as a folder, is refused as not being text.
 * @param {Blob} file
 * @param {number} size
 */
async function startOf(file, size) {
  const content = file.slice(0, size).arrayBuffer();
  return toUtf8(await content.catch(() => new ArrayBuffer(1)));
}

/**
 * @param {Program} program
 * @param {Blob} file
 * @param {(bytes: number, size: number) => void} give
 * @returns {Promise<{ok: boolean}>}
 */
export async function giveFile(program, file, give) {
  const start = await startOf(file, 256);
  const limit = withBytes(program, start, program._get_byte_limit);
  // The program refuses a file that is one byte past its limit without a look at the rest, so that is never read.
  const isTooLarge = file.size > limit;
  const content = isTooLarge ? start : await startOf(file, limit);
  return new Promise((resolve) => {
    awaitingReports.push(resolve);
    withBytes(program, content, give, isTooLarge ? limit + 1 : content.length);
  });
}

/**
 * @param {Program} program
 * @param {Blob} file
 * @param {string} name
 * @param {number} filesLeft Of those that came with it.
 */
export function openFile(program, file, name, filesLeft = 0) {
  return giveFile(program, file, (bytes, size) =>
    withTexts(program, [name], (text) => program._on_file(bytes, size, text, filesLeft)),
  );
}

/** @param {string} json */
export function reportFile(json) {
  awaitingReports.shift()?.(JSON.parse(json));
}

/**
 * @param {string} name
 * @param {BlobPart} text
 */
export function download(name, text) {
  // iOS adds .txt to the name of any text/plain file.
  const type = name.endsWith('.csv') ? 'text/csv' : 'text/plain';
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Opens files in turn, and stops at one that is refused, so that its reasons stay in sight.
 * @param {Program} program
 * @param {File[]} files
 */
async function openFiles(program, files) {
  for (const [index, file] of files.entries())
    if (!(await openFile(program, file, file.name, files.length - 1 - index)).ok) return;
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
    const text = data?.getData('text/plain');
    const files = [...(data?.files ?? [])];
    if (text?.trim() && !files.some(({ name }) => text.includes(name) || text.startsWith('file:')))
      openFile(program, new Blob([text]), '');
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
  addEventListener('paste', (event) => event.target instanceof HTMLInputElement || take(event.clipboardData));
}
