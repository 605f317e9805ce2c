// run.mjs SECONDS [TARGET...]: fuzzes each target for that long, as many at once as there are cores.
import { availableParallelism } from 'node:os';
import { fuzz, targets } from './fuzzer.mjs';

const [seconds, ...named] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(seconds) || named.some((name) => !targets.includes(name))) {
  console.error(`usage: ./dev fuzz [SECONDS [TARGET...]]\nThe targets are ${targets.join(', ')}.`);
  process.exit(2);
}
const waiting = named.length > 0 ? named : [...targets];

async function work() {
  for (let target; (target = waiting.shift());) {
    const { passed, runs, report } = await fuzz(target, {
      preset: 'fuzz',
      corpus: `build/fuzz/corpus/${target}`,
      flags: [`-max_total_time=${seconds}`, '-timeout=30'],
    });
    console.log(passed ? `${target}: ${runs} inputs, no fault` : `${target}: FAILED\n${report}`);
    if (!passed) process.exitCode = 1;
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
