// Runs before the rest of the page has come. It shows the board that the build has drawn, and keeps a steering key.

const board = /** @type {SVGSVGElement} */ (document.querySelector('#first-board'));
const { classList, dataset } = document.documentElement;

/** @type {(number: number) => number} As C++'s `rint`, which rounds a half to the even side. */
const round = (number) => (number % 1 === 0.5 ? 2 * Math.round(number / 2) : Math.round(number));

/** Puts it where src/ui/layout.cpp will put the live one. tests/browser/first-board.test.mjs compares the two. */
function place() {
  const { min, max, floor } = Math;
  const ratio = devicePixelRatio;
  const [cols, rows] = [board.viewBox.baseVal.width / 10, board.viewBox.baseVal.height / 10];
  // In points, of which a large window has fewer than it has pixels.
  const growth = max(floor(8 * min(innerWidth / 1280, innerHeight / 760)) / 8, 1);
  const [width, height] = [innerWidth / growth, innerHeight / growth];
  const isWide = width > 1.15 * height && width >= 500;
  const top = isWide ? (height < 500 ? 22 : 24) : 128;
  const left = isWide ? (width >= 900 && height >= 384 ? 208 : 76) : 0;
  const room = width - 8 - left;
  const across = isWide ? room - min(max(room * 0.18, 116), 190) - min(max(room * 0.025, 8), 32) : width;
  const down = height - 28 - top;
  const fitting = min(across / cols, down / rows, 88);
  const half = (fitting * cols) / 2;
  const middle = [max(min(width / 2, left + across - half), left + half), top + down / 2];

  const pixels = fitting * growth * ratio;
  const cell = pixels < 12 ? pixels : floor(pixels);
  const corner = (/** @type {number} */ at, /** @type {number} */ cells) =>
    (round(at * growth * ratio - ((cells - 1) * cell) / 2) - cell / 2) / ratio;
  board.style.cssText = `left:${corner(middle[0], cols)}px;top:${corner(middle[1], rows)}px;width:${(cols * cell) / ratio}px`;
  // A board that would be smaller is shown in part.
  classList.toggle('has-board', fitting >= 9);
}

/** Every visit leaves a database, and so may have left another game or other colours. */
async function isFirstVisit() {
  if (navigator.serviceWorker?.controller || Object.keys(localStorage).some((key) => key.startsWith('gridcade')))
    return false;
  return !(await indexedDB.databases()).some(({ name }) => name === 'gridcade');
}

// On a later visit, a key must not act on a stored game that the player has not seen yet. input.js passes it on.
const isFirst = isFirstVisit().catch(() => false);
addEventListener('keydown', async ({ code, key, ctrlKey, altKey, metaKey }) => {
  if (/^(Arrow|Key[WASD])/.test(code) && !(ctrlKey || altKey || metaKey) && (await isFirst) && !window.gridcade)
    dataset.key = `${code} ${key.toLowerCase()}`;
});

isFirst.then((isSo) => {
  if (!isSo || !/^(#(seed=\d+)?)?$/.test(location.hash)) return;
  place();
  addEventListener('resize', place);
});
