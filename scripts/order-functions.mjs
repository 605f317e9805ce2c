// Finds an order for a WebAssembly program's functions in which they compress well, and writes a copy whose function
// names sort in that order: order-functions.mjs INPUT.wasm INPUT.symbols OUTPUT.wasm
//
// gzip can refer back only 32 kB, so each function should follow those that it has the most in common with.
import { readFileSync, writeFileSync } from 'node:fs';

const [input, symbols, output] = process.argv.slice(2);
const codeSection = 10;
/** In bytes. Of the values that were tried, these gave the smallest file. */
const pieceLength = 6;
const windowSize = 20_000;

/** @param {Buffer} program */
function bodiesIn(program) {
  let at = 8;
  function takeNumber() {
    let number = 0;
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      hasMore = program[at] >= 128;
      number |= (program[at++] & 127) << shift;
    }
    return number;
  }
  const takeSized = () => {
    const size = takeNumber();
    return program.subarray(at, (at += size));
  };
  while (program[at++] !== codeSection) takeSized();
  takeNumber();
  return Array.from({ length: takeNumber() }, takeSized);
}

/**
 * Takes next, again and again, the body of which the latest ones have the largest share. Rare pieces count most.
 * @param {Buffer[]} bodies
 */
function orderOf(bodies) {
  /** @type {Map<string, {owners: number[], inWindow: number}>} */
  const pieces = new Map();
  const piecesOf = bodies.map((body, owner) => {
    const starts = Array.from({ length: Math.max(body.length - pieceLength + 1, 0) }, (_, start) => start);
    return [...new Set(starts.map((start) => body.toString('latin1', start, start + pieceLength)))].map((text) => {
      const piece = pieces.get(text) ?? { owners: [], inWindow: 0 };
      pieces.set(text, piece);
      piece.owners.push(owner);
      return piece;
    });
  });

  const shared = bodies.map(() => 0);
  let size = 0;
  /** @type {(index: number, change: 1 | -1) => void} */
  function changeWindow(index, change) {
    size += change * bodies[index].length;
    for (const piece of piecesOf[index]) {
      const wasIn = piece.inWindow > 0;
      piece.inWindow += change;
      if (wasIn !== piece.inWindow > 0)
        for (const owner of piece.owners) shared[owner] += change / Math.sqrt(piece.owners.length);
    }
  }

  const weights = piecesOf.map(({ length }) => (length + 8) ** -0.8);
  const left = bodies.map((_, index) => index);
  const order = [];
  for (let oldest = 0; left.length > 0;) {
    const next = left.reduce((best, each) =>
      shared[each] * weights[each] > shared[best] * weights[best] ? each : best,
    );
    order.push(...left.splice(left.indexOf(next), 1));
    changeWindow(next, 1);
    while (size > windowSize && oldest < order.length - 1) changeWindow(order[oldest++], -1);
  }
  return order;
}

/** @type {(number: number) => Buffer} In the form LEB128. */
const encoded = (number) =>
  number < 128 ? Buffer.of(number) : Buffer.of((number & 127) | 128, ...encoded(number >> 7));
/** @type {(...parts: Buffer[]) => Buffer} */
const sized = (...parts) => Buffer.concat([encoded(Buffer.concat(parts).length), ...parts]);

const program = readFileSync(input);
const bodies = bodiesIn(program);
const names = readFileSync(symbols, 'utf8').trim().replaceAll(/^\d+:/gm, '').split('\n');
// Imports have no body. The most used functions follow them and stay there, since a call to one of 128 is shorter.
const first = Math.max(names.length - bodies.length, 128);
const order = [...names.keys()].slice(0, first);
order.push(...orderOf(bodies.slice(first - names.length)).map((body) => first + body));
order.forEach((index, rank) => (names[index] = `${10_000 + rank}_${names[index]}`));

const entries = names.flatMap((name, index) => [encoded(index), sized(Buffer.from(name))]);
const functionNames = [Buffer.of(1), sized(encoded(names.length), Buffer.concat(entries))];
writeFileSync(output, Buffer.concat([program, Buffer.of(0), sized(sized(Buffer.from('name')), ...functionNames)]));
