// Shrinks the linked program, and moves the code that is loaded on demand into a file of its own:
// split-program.mjs BINARYEN_DIR BUILD_DIR
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const [binaryen, folder] = process.argv.slice(2);
const features = ['simd', 'bulk-memory', 'nontrapping-float-to-int'].map((feature) => `--enable-${feature}`);

/** @type {(tool: string, ...args: string[]) => string} */
const run = (tool, ...args) =>
  execFileSync(`${binaryen}/bin/${tool}`, [...features, ...args], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

/** Parts of libraries that the linker must keep, but that the page never reaches. */
const unused = [
  /^(Window|Table)SettingsHandler_(ReadOpen|ReadLine|WriteAll|ApplyAll|ClearAll)/, // .ini files
  /^ImGui::(Scrollbar|FindBestWindowPosForPopup(Ex)?|RenderDimmedBackgroundBehindWindow|LogRenderedText)\(/,
  /^ImGui::(NavScoreItem|NavApplyItemToResult|NavMoveRequest\w+|NavRestoreLayer|ScrollToRectEx)\(/, // keyboard navigation
  /^stbtt__(run_charstring|dict_get_ints|get_subrs|cff_get_index|tesselate_cubic)\(/, // PostScript outlines
  /^fmt_fp$/, // floating-point numbers in printf
];

/**
 * What src/core/on_demand.hpp marks, but not the lambdas inside it, which may have been merged with others that have the
 * same code. Also what is unused.
 * @param {string} escapedName
 */
function isMarked(escapedName) {
  const name = decodeURIComponent(escapedName.replaceAll('\\', '%'));
  const plain = name.replaceAll('(anonymous namespace)::', '');
  const isOurs = /^gridcade::[\w:]+\[abi:on_demand\]/.test(plain) && !plain.includes(')::');
  return isOurs || unused.some((pattern) => pattern.test(name));
}

/**
 * The marked functions, and all that can be reached only through them.
 * @param {string} graph In Graphviz's language, as Binaryen prints it.
 */
function functionsOnDemand(graph) {
  /** @type {(pattern: RegExp) => string[]} */
  const namesOf = (pattern) => [...graph.matchAll(pattern)].map(([, name]) => name);
  const calls = Map.groupBy(graph.matchAll(/^ +"(.*)" -> "(.*)"; \/\/ call$/gm), ([, caller]) => caller);
  // The page can call what is exported, and any code can call what is in the table.
  const entries = namesOf(/^ {2}"(.*)" \[style="filled(?:", fillcolor="gray"|, rounded")\];$/gm);
  const needed = new Set(entries.filter((name) => !isMarked(name)));
  for (const caller of needed) {
    for (const [, , callee] of calls.get(caller) ?? []) if (!isMarked(callee)) needed.add(callee);
  }
  return namesOf(/^ {2}"(.*)" \[style="filled", fillcolor="white"\];$/gm).filter((name) => !needed.has(name));
}

// A second round of Binaryen saves 1% of the download, and putting functions of similar names side by side 2%.
const passes = ['--low-memory-unused', '--flatten', '--rereloop', '-Oz', '-Oz', '--reorder-functions-by-name'];
const graph = run('wasm-opt', 'program.wasm', '-g', ...passes, '--print-call-graph', '-o', 'whole.wasm');
writeFileSync(`${folder}/on-demand.txt`, functionsOnDemand(graph).join('\n'));
// The functions' names go to files of their own, for reading profiles.
run(
  'wasm-split',
  'whole.wasm',
  '--split-funcs=@on-demand.txt',
  '--symbolmap',
  '-o1',
  'main.wasm',
  '-o2',
  'dialogs.wasm',
);
