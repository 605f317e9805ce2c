import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Mosaic } from './mosaic-model.mjs';
import { gridcade, scratchFile } from './tool.mjs';

const native = { preset: 'native' };
const shipped = globSync('assets/mosaic/puzzles/*').sort();
const example =
  'Mathmosaic puzzle\ntitle A first sum\nlaid 0 0  6 - 2 9 + _\nlaid 1 -1  5 + _ 11 * 8\nopen 0 -1\nopen 1 0\ntile 9 - 4 12 * _\n';

test('what solve prints, run plays to the best score', () => {
  assert.ok(shipped.length >= 36);
  for (const file of shipped) {
    const [{ commands, best, ...rest }] = gridcade(['solve', file, '--json'], native).lines;
    assert.deepEqual(rest, { result: 'solved', optimal: true, solutions: 1 }, file);
    const input = gridcade(['solve', file], native).stdout;
    assert.equal(input, `${commands.join('\n')}\n`);
    const [{ score, status }] = gridcade(['run', 'mosaic', '--tiles', file, '--inputs', '-'], {
      input,
      ...native,
    }).lines;
    assert.deepEqual([score, status], [best, 'finished'], file);
  }
});

test("generate prints a day's puzzle, whose best score the second implementation confirms, or a day's map", () => {
  const input = gridcade('generate mosaic --daily 2027-01-06').stdout;
  const [{ best, solutions }] = gridcade('solve - --json', { input, ...native }).lines;
  assert.deepEqual([best, solutions], [bestByModel(input), 1]);
  assert.equal(gridcade('generate maze --daily 2027-01-06').stdout, gridcade('generate maze --seed 20270106').stdout);
  for (const flags of ['--daily 2027-02-30', '--daily 2027-01-06 --seed 1', ''])
    assert.equal(gridcade(`generate mosaic ${flags}`.trim()).status, 2, flags);
});

/** By trying every way in the second implementation of the rules. */
function bestByModel(text) {
  const linesOf = (name) => [...text.matchAll(new RegExp(`^${name} (.*)`, 'gm'))].map(([, rest]) => rest.split(/ +/));
  const [laid, open, tiles] = ['laid', 'open', 'tile'].map(linesOf);
  const scoreOf = (placed) => {
    const game = new Mosaic(
      placed.map(({ tile }) => tile),
      'balanced',
    );
    for (const { cell, turns } of placed) game.place(0, ...cell.map(Number), turns);
    return game.score;
  };
  const search = (placed, left) => {
    if (left === 0) return scoreOf(placed);
    const unused = (all, key) => all.filter((each) => !placed.some((move) => move[key] === each));
    const moves = unused(tiles, 'tile').flatMap((tile) =>
      unused(open, 'cell').flatMap((cell) => [0, 1, 2, 3, 4, 5].map((turns) => ({ tile, cell, turns }))),
    );
    return Math.max(...moves.map((move) => search([...placed, move], left - 1)));
  };
  const position = laid.map((words) => ({ cell: words.slice(0, 2), tile: words.slice(2), turns: 0 }));
  return search(position, Number(linesOf('moves')[0] ?? tiles.length)) - scoreOf(position);
}

test('a second implementation finds the same best scores, in the puzzles of up to two tiles', () => {
  for (const file of shipped.filter((name) => /[123]\.txt$/.test(name)))
    assert.equal(
      gridcade(['solve', file, '--json'], native).lines[0].best,
      bestByModel(readFileSync(file, 'utf8')),
      file,
    );
});

test('check reads a puzzle, in any encoding, and the bots keep to its open cells', () => {
  const file = scratchFile('puzzle.txt', Buffer.from(`\ufeff${example.replaceAll('\n', '\r\n')}`, 'utf16le'));
  assert.deepEqual(gridcade(['check', '--json', file]).lines, [
    { file, ok: true, game: 'mosaic', tiles: 1, puzzle: true, laid: 2, open: 2, moves: 1, warnings: [], errors: [] },
  ]);
  assert.equal(gridcade(['run', 'mosaic', '--tiles', file, '--bot', 'smart']).lines[0].score, 72);
  const replay = gridcade(['run', 'mosaic', '--tiles', file, '--bot', 'random', '--record', '-']).stdout;
  assert.equal(gridcade('verify -', { input: replay }).lines[0].status, 'finished');
  const { stderr } = gridcade(['run', 'mosaic', '--tiles', file, '--inputs', '-'], { input: '0 place 0 2 0 0' });
  assert.match(stderr, /^-:1:3: The cell 2, 0 is not one of the puzzle's open cells/);
});

test('solve refuses a malformed puzzle with its line, and whatever is no puzzle', () => {
  for (const [input, cause] of [
    [`${example}open 9 9`, /^-:8:6: The cell '9', '9' is not on the board/],
    ['6 - 2 9 + _', /This is not a puzzle/],
    ['%P.%', /This is not a puzzle/],
  ]) {
    const { status, stdout, stderr } = gridcade('solve -', { input });
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, cause);
  }
});
