// A short, seeded run of each fuzz target. `./dev fuzz` makes the long ones.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { fuzz, targets } from '../fuzz/fuzzer.mjs';
import { scratch } from './tool.mjs';

const RUNS = 200;

for (const target of targets) {
  test(`the ${target} reader bears its seeds and their mutations`, async () => {
    const { passed, runs, report } = await fuzz(target, {
      preset: 'sanitize',
      corpus: path.join(scratch, target),
      // This build has no probes, so libFuzzer would find no seed worth keeping.
      flags: ['-seed=1', `-runs=${RUNS}`, '-keep_seed=1'],
    });
    assert.ok(passed, report);
    assert.ok(runs >= RUNS, report);
  });
}
