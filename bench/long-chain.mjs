// A puzzle on a full board, whose one move sets off a chain of 14 steps from one side to the other.

/** @type {(q: number, r: number) => string} */
function tileAt(q, r) {
  // The vortices between these two rows wait, each with a 3 and a plus, but for the first.
  if (r === -1) return `7 + + ${q === -3 ? 12 : '_'} 3 4`;
  return r === 0 ? '_ + 4 7 + 3' : '7 + 4 7 + 4';
}

const nine = Array.from({ length: 9 }, (_, index) => index - 4);
const laid = nine.flatMap((r) =>
  nine.filter((q) => Math.abs(q + r) <= 4 && (q !== -4 || r !== 0)).map((q) => `laid ${q} ${r}  ${tileAt(q, r)}\n`),
);
export const longChain = `Mathmosaic puzzle\n${laid.join('')}open -4 0\ntile ${tileAt(-4, 0)}\n`;
