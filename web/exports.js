// Gathers the export, which the program hands over in parts.
import { download } from './files.js';

/** As `ExportTarget`. */
const toDownload = 0;

/** @type {Blob[]} */
const parts = [];
/** @type {{resolve: (text: Promise<string>) => void, reject: (error: Error) => void}[]} In the order of their asking. */
const askers = [];

/**
 * @param {Program} program
 * @returns {Promise<string>}
 */
export function exportData(program) {
  return new Promise((resolve, reject) => {
    askers.push({ resolve, reject });
    program._on_export();
  });
}

/** @param {string} text */
export function appendToExport(text) {
  parts.push(new Blob([text]));
}

/**
 * @param {number} target
 * @param {boolean} isWhole
 */
export function finishExport(target, isWhole) {
  const file = new Blob(parts.splice(0));
  if (target === toDownload && isWhole) download('gridcade-data.txt', file);
  if (target === toDownload) return;
  if (isWhole) askers.shift()?.resolve(file.text());
  else askers.shift()?.reject(new Error('The export was cancelled.'));
}
