// The tool's speed and memory: an agent's decisions, the solver on a folder of maps, and large files.
// GRIDCADE_PUBLIC_MAPS names a folder with other people's maps, as it does for the tests.
import { spawnSync } from 'node:child_process';
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const tool = 'build/native/gridcade';

// Python can tell a child's peak memory, and Node.js cannot. No figure is under Python's own 12 MB.
const peakOfChild = `import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
sys.exit(status)`;

/** @param {string[]} args */
function measure(args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('python3', ['-c', peakOfChild, tool, ...args], { encoding: 'utf8' });
  const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1000;
  return { seconds: (performance.now() - start) / 1000, megabytes, status, stdout };
}

function benchAgent() {
  // It waits, in turns, so the replay has a command for each decision.
  const agent = `python3 -c "import sys, json\nfor line in sys.stdin: json.loads(line); print('wait', flush=True)"`;
  const replay = 'build/trivial-agent.txt';
  const options = ['--mode', 'turns', '--deaths', 'off', '--ticks', '1000000', '--record', replay];
  const { seconds, status, stdout } = measure(['run', 'maze', '--exec', agent, ...options]);
  if (status !== 0) throw new Error(`The agent has failed: ${stdout}`);
  const decisions = readFileSync(replay, 'utf8').match(/^\d+ wait$/gm)?.length ?? 0;
  console.log(`A trivial Python agent: ${Math.round(decisions / seconds)} decisions a second`);
}

/** @param {string} pattern */
function benchSolver(pattern) {
  const runs = globSync(pattern)
    .map((map) => ({ map, ...measure(['solve', map, '--seed', '11', '--json']) }))
    .filter(({ stdout }) => stdout)
    .map((run) => {
      const bots = measure(['run', 'maze', '--map', run.map, '--seed', '11', '--bot', 'smart']).stdout;
      return { ...run, ...JSON.parse(run.stdout), isWonByBot: JSON.parse(bots).status === 'won' };
    });
  if (runs.length === 0) return;
  /** @param {(run: (typeof runs)[number]) => boolean} holds */
  const count = (holds) => runs.filter(holds).length;
  console.log(`The solver on ${runs.length} maps in ${pattern}, with seed 11:`, {
    solved: count((run) => run.result === 'solved'),
    'proved the fewest': count((run) => run.optimal),
    'proved impossible': count((run) => run.result === 'impossible'),
    'won by the smart bot': count((run) => run.isWonByBot),
    'won by it alone': count((run) => run.isWonByBot && run.result !== 'solved'),
    'most seconds': Math.max(...runs.map((run) => run.seconds)).toFixed(2),
    'most MB': Math.max(...runs.map((run) => run.megabytes)).toFixed(0),
  });
}

/** An hour's play is the usual size of a long file. */
function benchLargeFiles() {
  /** @param {string} file @param {string[]} args */
  const report = (file, args) => {
    const size = statSync(file).size / 1e6;
    const { megabytes, seconds, status } = measure(args);
    if (status !== 0) throw new Error(`The tool has refused ${file}.`);
    console.log(`${args[0]} on ${size.toFixed(1)} MB (${file}): ${megabytes.toFixed(0)} MB, ${seconds.toFixed(1)} s`);
  };
  const [commands, replay, log] = ['commands', 'replay', 'log'].map((name) => `build/large-${name}.txt`);
  for (const count of [10_000, 100_000, 2_450_000]) {
    const lines = Array.from({ length: count }, (_, index) => `${2 * index} ${index % 2 ? 'left' : 'right'}\n`);
    writeFileSync(commands, lines.join(''));
    const flags = ['run', 'arcade', '--deaths', 'off', '--inputs', commands];
    report(commands, flags);
    measure([...flags, '--record', replay]);
    report(replay, ['verify', replay]);
    writeFileSync(log, `1 4\nS.TG\n~GAME~\n${'S-1:1\tG-1:4\t\n'.repeat(count)}`);
    report(log, ['verify', log]);
  }
  writeFileSync(commands, '0 up\n'.repeat(6_500_000));
  report(commands, ['run', 'arcade', '--inputs', commands]);
}

benchAgent();
benchLargeFiles();
benchSolver('assets/maze/*.txt');
benchSolver(`${process.env.GRIDCADE_PUBLIC_MAPS ?? '../shared/maps'}/maze/*.txt`);
