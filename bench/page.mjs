// The page's cost beside a plain 2D-canvas page measured in the same run: medians of three.
// BENCH_RUNS sets another odd number of runs, and BENCH_ONLY a pattern for the rows.
import { execFileSync } from 'node:child_process';
import { hugeMaze } from './huge-maze.mjs';
import { longChain } from './long-chain.mjs';
import { measure } from './measure.mjs';

/** @typedef {import('./measure.mjs').Trial} Trial */
/** @typedef {Awaited<ReturnType<typeof measure>>} Figures */

const runs = Number(process.env.BENCH_RUNS ?? 3);
const only = new RegExp(process.env.BENCH_ONLY ?? '');

/** @type {<T>(times: number, values: T[]) => T[]} */
const repeated = (times, values) => Array.from({ length: times }, () => values).flat();
/** @param {string} ways */
const steering = (ways) => ways.split(' ').map((way) => [`Arrow${way}`]);
const roaming = repeated(2, steering('Left Up Right Up Left Down Right Down'));

const baseline = { folder: 'bench/baseline', turns: roaming };
const games = {
  PacMan: { folder: 'dist', fragment: '#seed=1', opening: ['ArrowLeft'], turns: roaming },
  'Key Maze': {
    folder: 'dist',
    fragment: '#game=maze&seed=1&level=5&deaths=off&mode=run',
    opening: ['ArrowRight'],
    turns: roaming,
  },
  // Each move is the hint's. In this deal, the measured ones make chains and golden vortices.
  Mathmosaic: {
    folder: 'dist',
    fragment: '#game=mosaic&seed=5',
    opening: repeated(8, ['g', 'Enter']),
    turns: repeated(8, [['g', 'Enter'], []]),
    pause: 'm',
  },
};
const rush = {
  folder: 'dist',
  map: String(execFileSync('build/native/long_train')),
  opening: ['t', 'ArrowLeft'],
  turns: roaming,
};
const chain = {
  folder: 'dist',
  map: longChain,
  opening: ['Enter'],
  turns: repeated(2, [['Enter'], [], [], [], [], [], [], ['u']]),
  pause: 'm',
};
const scrolling = {
  folder: 'dist',
  fragment: '#game=maze&seed=1&deaths=off&mode=run',
  map: hugeMaze({ row: 256, col: 256 }),
  opening: ['ArrowDown'],
  turns: steering('Down Down Down Down Right Right Right Right Right Right Left Left Left Left Left Left'),
};

/** @type {[size: [number, number], trials: Record<string, Omit<Trial, 'size'>>][]} */
const tables = [
  [
    [1920, 1080],
    {
      ...games,
      ...Object.fromEntries(
        Object.entries(games).map(([name, game]) => [`${name}, no WebGL`, { ...game, lacksWebGl: true }]),
      ),
      'Rush, a train of 30': rush,
      'Mathmosaic, a long chain': chain,
      'PacMan, software WebGL': { ...games.PacMan, fragment: '#seed=1&renderer=webgl' },
    },
  ],
  [[3840, 2160], games],
  [[1280, 800], { PacMan: games.PacMan, 'Key Maze, scrolling': scrolling }],
];

for (const [size, trials] of tables) {
  const wanted = Object.entries(trials).filter(([name]) => only.test(`${size.join('x')} ${name}`));
  if (wanted.length === 0) continue;
  /** @type {Record<string, Figures[]>} */
  const results = {};
  for (let run = 0; run < runs; run++) {
    for (const [name, trial] of [/** @type {const} */ (['baseline', baseline]), ...wanted])
      (results[name] ??= []).push(await measure({ ...trial, size }));
  }

  /** @type {(name: string, figure: keyof Figures) => number} */
  const median = (name, figure) => results[name].map((each) => each[figure]).sort((a, b) => a - b)[(runs - 1) / 2];
  /** @type {(name: string, figure: keyof Figures) => string} */
  const ratio = (name, figure) =>
    `${(median(name, figure) / median('baseline', figure)).toFixed(2)} x (${median(name, figure).toPrecision(3)})`;
  /** @param {string} name */
  const row = (name) => ({
    'frames a second': median(name, 'framesASecond').toFixed(1),
    "browser's CPU (ms a second)": ratio(name, 'cpuMsASecond'),
    'script (ms a frame)': ratio(name, 'scriptMsAFrame'),
    'at rest (ms)': median(name, 'restingScriptMs').toFixed(2),
  });
  console.log(size.join(' x '));
  console.table(Object.fromEntries(Object.keys(results).map((name) => [name, row(name)])));
}
