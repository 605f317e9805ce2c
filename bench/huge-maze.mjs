/** The largest maze that is allowed, with the most ghosts and the most keys that still get an exact par. */
export function hugeMaze(start = { row: 0, col: 0 }) {
  /** @type {(row: number, col: number) => string} */
  function symbol(row, col) {
    if (row === start.row && col === start.col) return 'S';
    if (row === 510 && col === 510) return 'T';
    if (row % 2 && col % 4) return 'X';
    if (row % 32 === 30 && col % 32 === 28) return 'G';
    return row % 128 === 64 && col % 128 === 64 ? 'K' : '.';
  }
  const side = [...Array(512).keys()];
  return `512 512\n${side.map((row) => side.map((col) => symbol(row, col)).join('')).join('\n')}\n`;
}
