// Folds dist/ into one page that plays from a disk: one-file-page.mjs OUTPUT.html
import { readFileSync, writeFileSync } from 'node:fs';

/** @param {string} address */
const read = (address) => readFileSync(`dist/${address.split('?')[0]}`);

/** @type {(type: string, address: string) => string} */
const dataUrl = (type, address) => `data:${type};base64,${read(address).toString('base64')}`;

/**
 * A data URL that can still be read in the page's source.
 * @param {string} address
 */
function legibleDataUrl(address) {
  return `data:text/plain;charset=utf-8,${String(read(address)).replace(/[%#"&<\t\r\n]/g, encodeURIComponent)}`;
}

/** @type {[reference: RegExp, inline: (address: string) => string][]} */
const folds = [
  [/<link rel="manifest" href="(.*?)" \/>/, () => ''],
  [/<meta property="og:image" content="(.*?)" \/>/, () => ''],
  [/<link rel="apple-touch-icon" href="(.*?)" \/>/, () => ''],
  [/<link rel="icon" href="(.*?)" \/>/, (icon) => `<link rel="icon" href="${dataUrl('image/svg+xml', icon)}" />`],
  [/<link rel="stylesheet" href="(.*?)" \/>/, (style) => `<style>${read(style)}</style>`],
  [/href="(NOTICES.txt)" target="_blank"/, (notices) => `download="${notices}" href="${legibleDataUrl(notices)}"`],
  [/rel="preload" href="(.*?)" as="fetch"/, (program) => `href="${dataUrl('application/wasm', program)}"`],
  [/(?<=<link id="part-[\w-]+" href=")(.*?)(?=")/g, (part) => dataUrl('text/javascript', part)],
  // esbuild has escaped any "</script" in it.
  [/<script src="(.*?)"><\/script>/g, (script) => `<script>${read(script)}</script>`],
];

let page = String(read('index.html'));
for (const [reference, inline] of folds) {
  if (!reference.test(page)) throw new Error(`dist/index.html has nothing like ${reference}`);
  page = page.replace(reference, (_, address) => inline(address));
}
writeFileSync(process.argv[2], page);
