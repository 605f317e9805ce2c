// Where each fuzz target starts from: the project's own maps and replays, and what can be cut from them.
import { globSync, readFileSync } from 'node:fs';

const textsIn = (folder) =>
  globSync(`${folder}/*.*`)
    .sort()
    .map((file) => readFileSync(file, 'utf8'));

/** Files as people bring them. */
const brought = (start) => globSync(`tests/inputs/${start}-*`).map((file) => readFileSync(file, 'utf8'));

const recordings = textsIn('tests/replays');
const replays = recordings.filter((text) => text.startsWith('Gridcade replay'));
const logs = recordings.filter((text) => text.includes('~GAME~'));
const field = (replay, name) => replay.match(new RegExp(`^${name} (\\S+)`, 'm'))[1];
const firstLines = (text, count) => `${text.split('\n').slice(0, count).join('\n')}\n`;

/** A changed replay would fail at its first hash. Without any, it is played as one that was cut off. */
function opening(replay) {
  const [heading, body] = replay.replaceAll(/^(hash|end) .*\n/gm, '').split('\nplay\n');
  return `${heading}\nplay\n${firstLines(body, 12)}`;
}

function filesOf(game) {
  const inReplays = replays
    .filter((replay) => field(replay, 'game') === game)
    .flatMap((replay) => replay.match(/^(\|.*\n)+/m)?.[0].replaceAll(/^\|/gm, '') ?? []);
  const files = [...textsIn(`assets/${game}`), ...inReplays];
  return [...files, Buffer.from(`\ufeff${files[0]}`, 'utf16le')];
}

function addressOf(replay) {
  const options = [...replay.matchAll(/^option (\S+) (\S+)/gm)].map(([, name, value]) => `&${name}=${value}`);
  return `game=${field(replay, 'game')}&seed=${field(replay, 'seed')}${options.join('')}`;
}

function exportText(version, entries) {
  const parts = Object.entries(entries).map(([name, text]) => `entry ${name}\n${text.replaceAll(/^(?=.)/gm, '|')}`);
  return `Gridcade data ${version}\n${parts.join('')}end\n`;
}

/** One of each version. */
function exportsOf(replay) {
  const [name, id] = [field(replay, 'game'), '00000000000000a1'];
  const game = `game ${name}\ntime 7\nticks 9\nresult 5\nrecord ${id}\nlives 2\nbody\n${opening(replay)}`;
  const common = {
    [`attempts/${id}`]: 'count 3\nbody\n',
    [`map/${id}`]: `title Mine\nbody\n${filesOf('maze')[0]}`,
    'setting/size': 'value 125%\nbody\n',
  };
  return [
    exportText(1, {
      [`playing/${name}`]: game,
      'recent/1': 'time 8\nticks 9\nresult 6\nbody\n',
      'setting/keys': 'body\nArrowUp KeyI I\n',
      ...common,
    }),
    exportText(2, {
      [`game/${id}`]: `revision 1:2 3:4\nmode tour\nmap 1\nsuspended 1\n${game}`,
      [`draft/${id}`]: 'revision 1:1\ngame maze\nbody\n1 2\nS.\n',
      [`current/${name}`]: `id ${id}\nrevision 1:2\nbody\n`,
      ...common,
    }),
  ];
}

/** By the target's name in targets.cpp. */
export const seeds = {
  'arcade-map': [...filesOf('arcade'), ...brought('board')],
  'maze-map': [...filesOf('maze'), ...brought('maze')],
  'tile-list': [...filesOf('mosaic'), ...brought('tiles')],
  puzzle: textsIn('assets/mosaic/puzzles'),
  commands: [...replays.map((replay) => opening(replay).split('\nplay\n')[1]), ...brought('commands')],
  replay: [...replays, ...replays.map(opening), ...brought('replay')],
  'position-log': [...logs, ...logs.map((log) => firstLines(log, 22))],
  address: [...replays.map(addressOf), 'game=maze&level=3&daily=2026-12-25', 'endless=yes&depth=2&map=abc'],
  roster: ['č.;Příjmení;Jméno\n1;Malá;Eva\n2;"Novák, ml.";Jan\n', '1. Eva Malá\n2. Eva Malá\n'],
  program: [...textsIn('assets/exercises'), 'Gridcade program 1\ntitle Mine\nexercise corridor\n|import gridcade\n|\n'],
  'agent-output': [
    '# path 1 2 3 4\nright\n# mark 1 1\r\n#\n\n',
    'place 0 0 0 0\n# a\n',
    'goto 2 3\n# note 1 1\nleft\n',
  ],
  links: [
    ...brought('replay'),
    'Beat me: https://example.org/#game=mosaic&amp;daily=2026-12-25\r\n> &beat=70.',
    '<a href="x%23game%3Dmaze%26sead%3D7">[map](#map=AbCd\\_EfGh%2DIj)',
  ],
  task: [...textsIn('tests/classroom').filter((text) => text.startsWith('Gridcade task')), '7HVW400006AE'],
  'hand-in': [
    ...textsIn('tests/classroom'),
    '> <a href="#at=0&amp;replay=3DAbC=\r\nd%5Fe\\_f">\n> replay%253DAbCdEfGhIjKlMnOpQrStUvWxYz\n> x',
  ],
  'stored-data': replays.flatMap(exportsOf),
};
