import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

test('the same seeds and commands give the same hashes and generated maps natively and in WebAssembly', () => {
  const native = execFileSync('build/native/print_hashes', { encoding: 'utf8' }).trim().split('\n');
  const wasm = execFileSync(process.execPath, ['build/web/print_hashes.cjs'], { encoding: 'utf8' }).trim().split('\n');
  assert.ok(new Set(native).size >= 2100);
  assert.deepEqual(wasm, native);
});
