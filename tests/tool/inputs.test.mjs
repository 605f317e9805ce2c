// Files and links as people bring them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { expectations, inputPath } from './inputs.mjs';
import { gridcade } from './tool.mjs';

const uses = {
  tiles: 'run mosaic --bot random --ticks 3 --record - --tiles',
  arcade: 'run arcade --bot random --ticks 30 --record - --map',
  maze: 'run maze --bot random --ticks 30 --record - --map',
  commands: 'run arcade --record - --inputs',
  replay: 'verify',
  check: 'check --json',
};
const read = (name) => readFileSync(inputPath(name), 'utf8');
const give = (use, input) => gridcade(`${uses[use]} -`, { input, preset: 'native' });
const linkTo = (key, text) => `https://example.org/#${key}=${deflateRawSync(text).toString('base64url')}`;

for (const { file, givenAs, result, detail } of expectations) {
  test(`${file}, given as ${givenAs}: ${result} ${detail}`, () => {
    const got = gridcade(`${uses[givenAs]} ${inputPath(file)}`);
    if (result === 'same as') {
      assert.deepEqual([got.status, got.stdout], [0, give(givenAs, read(detail)).stdout]);
      if (/fenced|greeting|header|numbered|page-number|other-log/.test(file)) assert.match(got.stderr, /left out/);
      return;
    }
    const [{ ok, errors, warnings }] = got.lines;
    if (result === 'one error') return assert.deepEqual([ok, errors.length], [false, 1], got.stderr);
    if (result === 'refused, quotes') return assert.ok(!ok && got.stderr.split('\n')[1].includes(detail), got.stderr);
    if (result.startsWith('refused'))
      assert.ok(!ok && errors.length <= 3 && errors[0].message.includes(detail), got.stderr);
    assert.ok(
      [...errors, ...warnings].some(({ message }) => message.includes(detail)),
      got.stderr,
    );
  });
}

const eachLine = (text, change) => `${text.trimEnd().split('\n').map(change).join('\n')}\n`;
const surroundings = {
  'an e-mail': (text) =>
    `Dobrý den,\n\nposílám svůj soubor.\n\n${text}\nS pozdravem\nJan Novák, 7.B\n\n-- \nP.S. Díky.\n`,
  'a greeting and a signature with no gap': (text) => `Hi, here it is:\n${text}Thanks, Jo\n`,
  'a fence with its language': (text) => `Look:\n\`\`\`text\n${text}\`\`\`\nDoes it work?\n`,
  "a chat's fence": (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  'quoting twice': (text) => `See below.\n\nOn Monday, Jo wrote:\n${eachLine(text, (line) => `> > ${line}`)}>\n> Jo\n`,
  'indentation by spaces': (text) => eachLine(text, (line) => `    ${line}`),
  'indentation by a tab': (text) => eachLine(text, (line) => `\t${line}`),
  'a page break and the end mark of DOS': (text) => `\f\r\n${text.replaceAll('\n', '\r\n')}\f\x1a`,
  'UTF-16': (text) => Buffer.from(`\ufeffMůj soubor\n\n${text}`, 'utf16le'),
  'Windows-1250': (text) => Buffer.from(`M\xf9j soubor \x9a\x81\n\n${text.replaceAll('Ž', '\x8e')}`, 'latin1'),
};
const cleanFiles = [
  ['tiles', read('clean-tiles.txt')],
  ['tiles', readFileSync('assets/mosaic/puzzles/7-chains-1.txt', 'utf8')],
  ['arcade', read('clean-board.lay')],
  ['arcade', readFileSync('assets/arcade/1-atrium.lay', 'utf8')],
  ['maze', read('clean-maze.txt')],
  ['maze', read('clean-maze.txt').slice(4)],
  ['maze', readFileSync('assets/maze/12-night-shift.txt', 'utf8')],
  ['commands', read('clean-commands.txt')],
  ['replay', read('clean-replay.txt')],
  ['replay', readFileSync('tests/replays/maze-citadel.log', 'utf8')],
  ['replay', readFileSync('tests/classroom/puzzles-hand-in.txt', 'utf8')],
];

test('every kind of file is found in every kind of surroundings', () => {
  for (const [use, text] of cleanFiles) {
    const clean = give(use, text);
    assert.equal(clean.status, 0);
    for (const [name, surround] of Object.entries(surroundings)) {
      const { status, stdout, stderr } = give(use, surround(text));
      assert.ok(status === 0 && stdout === clean.stdout, `${name}:\n${surround(text).slice(0, 400)}\n${stderr}`);
    }
  }
});

test('row numbers are taken off, with a warning', () => {
  for (const [use, text] of cleanFiles.filter(([each, file]) => each !== 'replay' && !file.includes('puzzle'))) {
    for (const separator of [' ', '\t', '. ', ': ']) {
      const numbered = eachLine(text, (line, index) => `${index + 1}${separator}${line}`);
      const { stdout, stderr } = give(use, numbered);
      assert.equal(stdout, give(use, text).stdout, `${numbered}\n${stderr}`);
      assert.match(stderr, /row numbers are left out/);
    }
  }
});

test('a tile list is read from a spreadsheet of any shape, or its shape is named', () => {
  const clean = give('tiles', read('clean-tiles.txt')).stdout;
  for (const input of [
    `Our deal;;;;;;\n;;;;;;\n${read('tiles-numbered-rows.csv')}`,
    ';1;2;3;4;5;6\n1.;6;-;2;9;+;\n2.;5;+;;11;*;8\n',
    '6\t-\t2\t9\t+\t\n5\t+\t\t11\t*\t8\n',
    ',,6,"-",2,9,+,,\n,,5,+,,11,*,8,\n',
    '6;;-;;2;;9;;+;;_\n5;;+;;_;;11;;*;;8\n',
  ])
    assert.equal(give('tiles', input).stdout, clean, input);
  assert.match(give('tiles', ';+;9;2;-;6;1\n8;*;11;;+;5;2\n').stderr, /^-:1:1: The table has more than six columns/);
  assert.match(give('tiles', '1;6;-;2;9;+;\n2;5;+;3;11;*;\n').stderr, /warning: The first column is read as a corner/);
  assert.match(give('commands', '0;left\n#REF!;up\n').stderr, /^-:2:1: The spreadsheet has put the error '#REF!'/);
});

test('a task is found in an e-mail', () => {
  const input = surroundings['quoting twice'](readFileSync('tests/classroom/deal-task.txt', 'utf8'));
  assert.equal(gridcade('verify --for - tests/classroom/deal-hand-in.txt', { input }).status, 0);
});

test('what is no map gets at most three errors, of which the first says what it is', () => {
  const log = Array.from({ length: 50 }, (_, turn) => `${turn} 3 moved to 4 - 7`).join('\n');
  for (const [input, cause] of [
    [`10 10\n${log}`, /another program's file/],
    [`10 10\n${'0 1 0 1 1 0 0 1 1 1\n'.repeat(10)}`, /in digits/],
    ['+--+--+\n|P . .|\n+--+--+\n', /whose walls are '-'/],
    ['WWWWWWWWW\nW...P...W\nW.......W\nWWWWWWWWW\n', /whose walls are 'w'/],
    [gridcade('run mosaic --bot random').stdout, /no map here/],
    ['######\n#@ $*#\n# +&.#\n######\n', /map of another game/],
    ['<!DOCTYPE html>\n<pre>%P.%</pre>', /plain text/],
    [readFileSync('tests/replays/maze-citadel.log'), /position log/],
    [readFileSync('tests/classroom/deal-task.txt'), /a task/],
    [`${read('clean-maze.txt')}\nOr this one:\n\n${read('clean-maze.txt')}`, /second map/],
    [`${read('clean-board.lay')}\n${read('clean-board.lay')}`, /second map/],
    ['XXXXX\nX S  X\nXK TX\nXXXXX\n', /space/],
    [`${linkTo('map', read('clean-board.lay'))}\n${linkTo('map', read('clean-maze.txt'))}`, /several different links/],
    [linkTo('replay', read('clean-replay.txt')), /verify/],
  ]) {
    const [{ errors }] = give('check', input).lines;
    assert.ok(errors.length <= 3 && cause.test(errors[0]?.message), `${input}\n${JSON.stringify(errors)}`);
  }
  assert.match(give('commands', read('clean-replay.txt')).stderr, /^-:1:1: This is a recorded game.*\n$/);
  assert.match(give('commands', log).stderr, /^-:1:1: No line here is a command.*\n$/);
});

test("a maze's last row of other games' letters is still a row", () => {
  assert.equal(give('check', 'S.X.T\n..X.G\nHHHHH\n').lines[0].rows, 3);
});

test('a comment and a stray letter still read, and a slip at either end is never taken for a signature', () => {
  for (const [use, input] of [
    ['arcade', '# my board\n%%%%%%\n%P.B.%\n%%%%%%\n# the end\n'],
    ['maze', '# my maze\n2 3\nS.T\nHHH\n'],
    ['maze', '#####\n#S.T#\n#####\n'],
    ['tiles', '# easy\n6 - 2 9 + _ # first\n#TODO\n5 + _ 11 * 8\n'],
  ])
    assert.equal(give(use, input).status, 0, input);
  for (const [use, input, place] of [
    ['tiles', `${read('clean-tiles.txt')}5 + _ 11 *\n`, '3:10'],
    ['commands', 'left\n20 right\n', '1:1'],
    ['commands', '0 left\n20 rihgt\n', '2:4'],
    ['maze', 'Hello\n\n3 5\nS.X.T\n..X.G\nK...\n', '6:5'],
    ['arcade', 'Hello\n\n    %%%%%\n    %P.?%\n    %%%%%\n', '4:8'],
  ]) {
    const { status, stderr } = give(use, input);
    assert.deepEqual([status, stderr.startsWith(`-:${place}: `)], [1, true], `${input}\n${stderr}`);
  }
});

test('a link to a map survives wrapping and punctuation, and one that is cut off says so', () => {
  const board = readFileSync('assets/arcade/1-atrium.lay', 'utf8');
  const link = linkTo('map', board);
  for (const input of [
    `Try (${link}).`,
    link.replace(/.{60}/g, '$&\r\n> '),
    link.replaceAll('-', '%2D').replaceAll('_', '%5F'),
  ])
    assert.equal(give('arcade', input).stdout, give('arcade', board).stdout, input);
  for (const cut of [4, 12, 40]) assert.match(give('arcade', link.slice(0, -cut)).stderr, /link is .*cut off/);
  assert.equal(gridcade('convert - --to log', { input: read('replay-as-link.txt') }).status, 0);
});

test('a maze keeps its header after a long letter, and a file of no commands gets a warning', () => {
  const [{ ok, warnings }] = give(
    'check',
    `${'Dear class, here is some news.\n'.repeat(100)}\n${read('clean-maze.txt')}`,
  ).lines;
  assert.deepEqual([ok, warnings.some(({ message }) => message.includes('no header'))], [true, false]);
  assert.match(give('commands', '').stderr, /warning: The file has no command/);
});

test('a small maze with many slips is still told each of them', () => {
  const { stderr } = give('check', '5 3\n...\n.X\n.X.\n');
  for (const cause of [/header/, /no start/, /no target/, /2 wide/]) assert.match(stderr, cause);
});

test('a board with no walls and a row of doors is no tile list', () => {
  assert.equal(give('check', '.P..o_\n-----_\n').lines[0].game, 'arcade');
});

test('one zero byte in a comment does not spoil a long list of links', () => {
  const rows = Array(9)
    .fill(`Eva,${linkTo('replay', read('clean-replay.txt'))},fine\n`)
    .join('');
  const { status, lines } = give('replay', `${rows}Jan,none,a\0b\n`);
  assert.deepEqual([status, lines.length], [0, 9]);
});
