import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

/** Of each kind, and of each variant. */
const games = process.env.GRIDCADE_PARITY_GAMES ?? '40';
const linesOf = (program, ...args) =>
  execFileSync(program, [...args, games], { encoding: 'utf8', maxBuffer: 1 << 28 })
    .trim()
    .split('\n');

test('the same seeds and commands give the same hashes and generated maps natively and in WebAssembly', () => {
  const native = linesOf('build/native/print_hashes');
  assert.ok(new Set(native).size >= 2000 + 5.5 * games);
  assert.deepEqual(linesOf(process.execPath, 'build/web/print_hashes.cjs'), native);
});
