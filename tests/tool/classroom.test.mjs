// `verify --csv` and `--for`, names in replays, and links in texts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { gridcade, scratchFile } from './tool.mjs';

const record = (flags, ...more) => gridcade(['run', ...flags.split(' '), '--record', '-', ...more]).stdout;
const deal = 'mosaic --seed 7 --chains balanced --answers asked --supply 40';
const annas = record(`${deal} --bot random`, '--name', 'Anna Nováková', '--task', 'Zlomky; "6.B"');
const linkTo = (text) => `https://school.example/#replay=${deflateRawSync(text).toString('base64url')}`;

function table(args, input) {
  const { status, stdout, stderr } = gridcade(['verify', '--csv', ...args], { input });
  return { status, stderr, rows: parse(stdout, { bom: true, columns: true }) };
}
const column = (name, ...args) => table(...args).rows.map((row) => row[name]);

test('the table has a byte-order mark, a header, and what the replay holds', () => {
  const file = scratchFile('anna.txt', annas);
  const [{ score, right, wrong }] = gridcade(['verify', file]).lines;
  assert.ok(right > 0 && wrong > 0);
  assert.equal(
    gridcade(['verify', '--csv', '--separator', ';', file]).stdout,
    '\ufeffname;task;verdict;game;seed;options;score;right;wrong;hints;undos;same_as;file;attempts;solved;puzzles;status;practice;repeated;class;percent;mistakes\r\n' +
      `Anna Nováková;"Zlomky; ""6.B""";verified;mosaic;7;chains balanced supply 40 answers asked;${score};${right};${wrong};;;;${file};;;;finished;no;no;;${Math.round((100 * right) / (right + wrong))};\r\n`,
  );
  for (const flags of ['--separator ;', '--csv --separator ab', '--csv --table'])
    assert.equal(gridcade(`verify ${flags} -`).status, 2);
});

test('both bots play a topic, whose mark and mistakes are in the table, and its rivals are refused', () => {
  const topic = 'mosaic --topic times --tables 7,8 --sums 10 --seed 3';
  const [smart, random] = ['smart', 'random'].map((bot) => table(['-'], record(`${topic} --bot ${bot}`)).rows[0]);
  assert.deepEqual([smart.options, smart.percent, smart.mistakes], ['topic times tables 7,8 sums 10', '100', '']);
  assert.equal(random.percent, `${10 * random.right}`);
  assert.match(random.mistakes, new RegExp(`^(\\d+\\*\\d+=\\d+ ?){${10 - random.right}}$`));
  for (const flags of ['--signs all', '--clock on', '--players 2', '--answers asked', '--supply 9', '--largest 9'])
    assert.equal(gridcade(`run ${topic} --bot smart ${flags}`).status, 2, flags);
  assert.match(gridcade('run mosaic --topic times --tables 13 --bot smart').stderr, /from 2 to 12/);
});

test('a name stays text in a spreadsheet and in the terminal, and has at most 60 characters', () => {
  const cells = {
    '=1+1': "'=1+1",
    '@x': "'@x",
    '-Eva': "'-Eva",
    '007': "'007",
    '\t+a': "'+a",
    'a\nb\x1b[2J': 'a\ufffdb\ufffd[2J',
    ', 李 Юля': ', 李 Юля',
  };
  const text = Object.keys(cells).map((name) => linkTo(record('mosaic --bot random --ticks 1', `--name=${name}`)));
  assert.deepEqual(column('name', ['-'], text.join('\n')), Object.values(cells));
  assert.match(record('mosaic --bot random --ticks 1', '--name', 'ž'.repeat(60)), /^name ž{60}$/m);
  const refused = gridcade(['run', 'mosaic', '--bot', 'random', '--task', 'ž'.repeat(61)]);
  assert.deepEqual([refused.status, /at most 60 characters/.test(refused.stderr)], [2, true]);
});

test('a damaged, cut, altered, foreign or repeated hand-in gets a row that says so, and spoils no other', () => {
  const link = linkTo(annas);
  const links = [
    link,
    link.slice(0, -60),
    'https://school.example/#replay=AAAAAAAA',
    linkTo(annas.replace('name Anna', 'name Hana')),
    linkTo(record('mosaic --seed 8 --bot random --ticks 2', '--name', 'Dan')),
    link,
    linkTo(record(`${deal} --bot random`, '--name', 'Ben')),
    linkTo('x'.repeat(2 ** 21)),
  ];
  const { status, rows, stderr } = table(['--for', scratchFile('task.txt', annas), '-'], links.join('\n'));
  assert.equal(status, 1);
  assert.deepEqual(
    rows.map((row) => [row.file, row.name.split(' ')[0], row.verdict, row.same_as, row.repeated].join()),
    [
      "'-:1,Anna,verified,Ben,no",
      "'-:2,Anna,cut-off,,",
      "'-:3,,failed,,",
      "'-:4,Hana,failed,,",
      "'-:5,Dan,other-task,,no",
      "'-:6,Anna,verified,Anna Nováková,yes",
      "'-:7,Ben,verified,Anna Nováková,no",
      "'-:8,,failed,,",
    ],
  );
  assert.match(stderr, /^-:8:1:1: .*limit of 1 MB/m);
});

test('links are found in the texts that a teacher gets', () => {
  const link = linkTo(annas);
  const wrapped = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);
  const texts = [
    `Dobrý den, tady je (${link}).`,
    `Čas;Jméno;Odkaz\r\n8:15;Anna;${link}\r\nkonec`,
    `"a"\t"${link}"\t"b"`,
    `<a href="${link}">${link}</a>`,
    `https://safe.example/?url=${encodeURIComponent(link)}&data=05`,
    link.replaceAll('_', '\\_'),
    wrapped(link.replace('=', '=3D'), 75, '=\r\n'),
    ...[60, 64, 72, 76].map((width) => `> ${wrapped(link, width, '\n> ')}\n> Anna`),
    Buffer.from(`\ufeffAnna\t${link}\r\n`, 'utf16le'),
  ];
  const files = texts.map((text, index) => scratchFile(`text-${index}.txt`, text));
  assert.deepEqual(
    column('verdict', files),
    texts.map(() => 'verified'),
  );
  assert.deepEqual(gridcade(['verify', files[0]]).lines, gridcade('verify -', { input: annas }).lines);
});

test('the expected task may be a code, a link, an address or a file, and a mistyped code is refused', () => {
  const seven = record('mosaic --seed 7 --bot random --ticks 2');
  const files = [scratchFile('seven.txt', seven), scratchFile('anna.txt', annas)];
  for (const task of [
    '7HVW400006AE',
    'https://a.example/#task=7HVW400006AE&title=x',
    'index.html#game=mosaic&seed=7',
    linkTo(seven),
    files[0],
  ])
    assert.deepEqual(column('verdict', ['--for', task, ...files]), ['verified', 'other-task'], task);
  assert.match(gridcade(['verify', '--table', '--for', files[0], files[1]]).stdout, /\tother-task\tmosaic\t7\t/);
  for (const [task, cause] of [
    ['XHVW400006AE', /mistyped/],
    ['#game=mosaic', /names no task/],
    ['nowhere.txt', /cannot be read/],
  ]) {
    const { status, stdout, stderr } = gridcade(['verify', '--csv', '--for', task, files[0]]);
    assert.deepEqual([status, stdout, cause.test(stderr)], [1, '', true], stderr);
  }

  const puzzle = 'assets/mosaic/puzzles/2-turning-2.txt';
  const solved = gridcade(`run mosaic --seed 3 --tiles ${puzzle} --inputs - --record -`, {
    input: gridcade(['solve', puzzle]).stdout,
  });
  const [row] = table(['--for', puzzle, '-'], solved.stdout).rows;
  assert.deepEqual([row.verdict, row.solved, row.puzzles], ['verified', '1', '1']);
});

test('more than 2,000 games are refused before any is played', () => {
  const half = scratchFile('half.txt', '#replay=x\n'.repeat(1001));
  const { status, stdout, stderr } = gridcade(['verify', '--csv', half, half]);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^gridcade: A hand-out holds at most 2\s000 games[^\n]*\n$/);
  assert.equal(table(['-'], '#replay=x\n'.repeat(2000)).rows.length, 2000);
});

test('the link of a full game, with every result asked for and the clock on, is short enough for a form', () => {
  const flags = 'mosaic --seed 7 --chains balanced --answers asked --clock on --bot smart';
  const replay = record(flags, '--name', 'Žofie '.repeat(10), '--task', 'Násobilka pro šestou třídu');
  assert.equal(replay.match(/ place /g).length, 61);
  assert.ok(linkTo(replay).length < 2000, `${linkTo(replay).length} characters`);
});
