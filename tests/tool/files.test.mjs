// The tool among files, folders and pipes.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { gridcade, scratch, scratchFile } from './tool.mjs';

const replay = 'tests/replays/maze-citadel.txt';

function folderWith(name, ...files) {
  const folder = `${scratch}/${name}`;
  mkdirSync(folder);
  for (const file of files) copyFileSync(replay, `${folder}/${file}`);
  return folder;
}

test('verify reports a dangling link, follows a link to a folder once, and names the file of each line', () => {
  const folder = folderWith('links', 'a.txt');
  symlinkSync(folder, `${folder}/again`);
  assert.deepEqual(
    gridcade(`verify ${folder}`).lines.map(({ file }) => file),
    [`${folder}/a.txt`],
  );
  assert.equal(gridcade(`verify ${replay}`).lines[0].file, undefined);
  symlinkSync(`${folder}/nowhere`, `${folder}/b.txt`);
  const { status, stderr, lines } = gridcade(`verify ${folder}`);
  assert.deepEqual([status, lines.length], [1, 1]);
  assert.match(stderr, /b\.txt:1:1: The file cannot be read/);
});

test('verify reports a folder that it may not read', () => {
  const folder = folderWith('closed', 'a.txt');
  mkdirSync(`${folder}/private`, { mode: 0 });
  // Root may read anything, so the tool is run as another user then.
  copyFileSync('build/native/gridcade', `${scratch}/gridcade`);
  chmodSync(scratch, 0o755);
  const user = process.getuid() === 0 ? { uid: 65534 } : {};
  const { status, stderr } = spawnSync(`${scratch}/gridcade`, ['verify', folder], { encoding: 'utf8', ...user });
  chmodSync(`${folder}/private`, 0o755);
  assert.equal(status, 1);
  assert.match(stderr, /private:1:1: The file cannot be read: Permission denied/);
});

test("in --table, a file's name stays text in a spreadsheet", () => {
  const names = ['=1+1.txt', '"a.txt', '@b\tc.txt', 'plain.txt'];
  const cwd = folderWith('names', ...names);
  const { stdout } = spawnSync(`${process.cwd()}/build/sanitize/gridcade`, ['verify', '--table', ...names], {
    cwd,
    encoding: 'utf8',
  });
  assert.deepEqual(stdout.match(/^.*?(?=\tverified)/gm), ["'=1+1.txt", `'"a.txt`, "'@b c.txt", 'plain.txt']);
});

test('--record never overwrites the map or the commands, by any of their names', () => {
  const [map, inputs] = [scratchFile('map.txt', '1 2\nST\n'), scratchFile('inputs.txt', '0 right\n')];
  symlinkSync(map, `${scratch}/alias.txt`);
  for (const record of [map, inputs, `${scratch}/alias.txt`]) {
    const { status, stderr } = gridcade(`run maze --map ${map} --inputs ${inputs} --record ${record}`);
    assert.deepEqual([status, /would overwrite/.test(stderr)], [1, true]);
  }
  assert.deepEqual([readFileSync(map, 'utf8'), readFileSync(inputs, 'utf8')], ['1 2\nST\n', '0 right\n']);
});

test('a run stops when nobody reads its output, even if SIGPIPE is ignored', () => {
  // A million games of 24 hours would not end by themselves.
  const run = 'build/native/gridcade run arcade --deaths off --bot random --games 1000000 --trace';
  const { stdout, stderr } = spawnSync('sh', ['-c', `trap '' PIPE; ulimit -t 60; ${run} | head -n 1`], {
    encoding: 'utf8',
  });
  assert.equal(JSON.parse(stdout).tick, 0);
  assert.equal(stderr, 'gridcade: the output could not be written.\n');
});

test('convert warns that ija-g refuses a map with several targets', () => {
  const input = gridcade('run maze --map - --bot smart --record -', { input: '1 3\nTST\n' }).stdout;
  const { status, stderr } = gridcade('convert - --to log', { input });
  assert.deepEqual([status, /warning: .*several targets/.test(stderr)], [0, true]);
  assert.equal(gridcade(`convert ${replay} --to log`).stderr, '');
});

test('32 MB of commands are played within 128 MB of address space', () => {
  const lines = Array.from({ length: 2_500_000 }, (_, index) => `${2 * index} ${index % 2 ? 'left' : 'right'}\n`);
  const inputs = scratchFile('long.txt', lines.join(''));
  const { stdout, stderr } = gridcade(`run arcade --deaths off --inputs ${inputs}`, {
    preset: 'native',
    caps: ['-v 131072'],
  });
  assert.equal(stderr, '');
  assert.equal(JSON.parse(stdout).tick, 4_999_999);
});
