// Runs one fuzz target.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { seeds } from './seeds.mjs';

export const targets = Object.keys(seeds);

/** The inputs that libFuzzer finds worth keeping gather in `corpus`. One that fails is left in the preset's folder. */
export async function fuzz(target, { preset, corpus, flags }) {
  mkdirSync(corpus, { recursive: true });
  seeds[target].forEach((seed, index) => writeFileSync(`${corpus}/seed-${index}`, seed));
  const common = ['-dict=tests/fuzz/words.dict', '-max_len=4096', '-print_final_stats=1'];
  const child = spawn(
    `build/${preset}/fuzz`,
    [...common, `-artifact_prefix=build/${preset}/${target}-`, ...flags, corpus],
    { env: { ...process.env, GRIDCADE_FUZZ_TARGET: target }, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const [log, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return {
    passed: status === 0,
    runs: Number(log.match(/number_of_executed_units: (\d+)/)?.[1]),
    // Less the lines that only tell of progress.
    report: log.replaceAll(/^(#\d+\t|INFO:|\tNEW_FUNC).*\n/gm, ''),
  };
}
