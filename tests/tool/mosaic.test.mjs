import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Mosaic, pointOf } from './mosaic-model.mjs';
import { gridcade, scratch, scratchFile } from './tool.mjs';

const example = scratchFile(
  'example.txt',
  '6 - 2 9 + _\n5 + _ 11 * 8\n3 7 + 1 / _\n9 - 4 12 * _\n7 + 3 _ 10 -\n5 2 _ * 6 +\n1 + 6 _ 8 -\n',
);
const playExample = (input, ...flags) =>
  gridcade(['run', 'mosaic', '--tiles', example, '--inputs', '-', ...flags], { input });
const recorded = path.join(scratch, 'recorded.txt');

function checkWorkedExample(...flags) {
  const cells = ['0 0', '1 -1', '1 0', '0 -1', '0 1', '-1 1', '-1 0'];
  const { lines } = playExample(cells.map((cell, tick) => `${tick} place 0 ${cell} 0\n`).join(''), '--trace', ...flags);
  assert.deepEqual(
    lines.map(({ score }) => score),
    [0, 0, 0, 0, 137, 130, 137, 148],
  );
  assert.deepEqual(
    lines.map(({ supply }) => supply),
    [20, 19, 18, 17, 16, 15, 15, 16],
  );
  assert.deepEqual(
    lines[7].board.filter(({ stable }) => stable),
    [{ q: 1, r: 0, corners: ['3', '7', '+', '1', '/', '24'], stable: true }],
  );
}

test('--trace gives the worked example move by move, under both kinds of chains', () => {
  checkWorkedExample();
  checkWorkedExample('--chains', 'balanced');
});

test('a bad value of an option is refused with those that are allowed', () => {
  for (const [flag, allowed] of [
    ['--chains tame', 'one of: wild, balanced'],
    ['--signs plus', 'one of: all, plus-minus, no-divide, times-divide'],
    ['--largest 14', 'a whole number from 6 to 13'],
    ['--supply 4', 'a whole number from 5 to 90'],
    ['--answers yes', 'one of: shown, asked'],
    ['--hints no', 'one of: on, off'],
    ['--clock 1', 'one of: off, on'],
  ]) {
    const { status, stderr } = gridcade(`run mosaic --bot random ${flag}`, { preset: 'native' });
    assert.equal(status, 2);
    assert.ok(stderr.includes(`Use ${allowed}.`), stderr);
  }
});

test('a game with every option is recorded with them, and its answers are covered by its seal', () => {
  const flags = '--chains balanced --signs times-divide --largest 8 --answers asked --hints off --clock on';
  const [last] = gridcade(`run mosaic --bot random ${flags} --record ${recorded}`).lines;
  assert.deepEqual([last.board.length, last.status, last.right > 0, last.wrong > 0], [61, 'finished', true, true]);
  assert.deepEqual(gridcade(['verify', recorded]).lines, [last]);
  const replay = readFileSync(recorded, 'utf8');
  assert.match(replay, /^option supply 90$/m);
  assert.equal(gridcade('verify -', { input: replay.replace(/answer \d+/, 'answer 1000') }).status, 1);
});

test('a move waits for the answer that is due, and an answer needs a question', () => {
  const moves = ['0 0', '1 -1', '0 -1'].map((cell, tick) => `${tick} place 0 ${cell} 0\n`).join('');
  assert.match(playExample(`${moves}3 answer 1`).stderr, /^-:4:3: No result is asked for here/);
  const asked = (input) => playExample(input, '--answers', 'asked');
  const chain = ['0 0', '1 -1', '1 0', '0 -1'].map((cell, tick) => `${tick} place 0 ${cell} 0\n`).join('');
  assert.match(asked(`${chain}4 place 0 0 1 0`).stderr, /^-:5:3: The last move's result is still asked for/);
  const [{ score, right, wrong }] = asked(`${chain}3 answer 24\n9 answer remainder`).lines;
  assert.deepEqual([score, right, wrong], [137, 1, 1]);
});

test('an illegal place is refused with its line, and nothing is played', () => {
  for (const [move, cause] of [
    ['0 0 0 0', 'The cell 0, 0 has a tile already'],
    ['0 4 1 0', 'The cell 4, 1 is not on the board'],
    ['3 1 0 0', 'The hand has no slot 3'],
    ['0 1 0 6', '6 cannot be the number of turns'],
  ]) {
    const { status, stdout, stderr } = playExample(`# two moves\n0 place 0 0 0 0\n1 place ${move}\n`, '--trace');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, new RegExp(`^-:3:3: ${cause}.*\n {4}1 place ${move}\n`));
  }
});

test('each bot plays to the end, its record verifies, and a move after the end is refused', () => {
  const scores = ['smart', 'random'].map((bot) => {
    const { lines } = gridcade(['run', 'mosaic', '--seed', '7', '--bot', bot, '--record', recorded], {
      preset: 'native',
    });
    assert.equal(lines[0].status, 'finished');
    assert.deepEqual(gridcade(['verify', recorded]).lines, lines);
    return lines[0].score;
  });
  assert.ok(scores[0] > scores[1] + 1000);
  const moves = readFileSync(recorded, 'utf8').match(/^\d+ place .*/gm);
  const { stderr } = gridcade('run mosaic --seed 7 --inputs -', { input: [...moves, '99 place 0 0 0 0'].join('\n') });
  assert.match(stderr, new RegExp(`^-:${moves.length + 1}:4: The game is over`));
});

test('check tells a tile list by its content, and where it is wrong', () => {
  const { status, lines } = gridcade(['check', '--json', example, '-'], { input: '6 - 2 9 + _\n5 + _ 14 × 8' });
  assert.equal(status, 1);
  assert.deepEqual(lines[0], { file: example, ok: true, game: 'mosaic', tiles: 7, warnings: [], errors: [] });
  const [{ line, column }] = lines[1].errors;
  assert.deepEqual([lines[1].ok, lines[1].game, line, column], [false, 'mosaic', 2, 7]);
});

/** Seeded dice: each call gives a whole number below `count`. */
function diceFor(seed) {
  let throws = 0;
  return (count) => createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % count;
}

/** More tiles than a game can win. */
function dealFor(below, operators) {
  return Array.from({ length: 220 }, () => {
    const [number, operator] = [() => String(1 + below(13)), () => operators[below(operators.length)]];
    const symbols = [number(), number(), number(), operator(), operator(), '_'];
    return Array.from({ length: 6 }, () => symbols.splice(below(symbols.length), 1)[0]);
  });
}

/** Turns and slots at random, on cells near the centre, which makes the invalid vortices that the smart bot avoids. */
function carelessMoves(deal, below, chains) {
  const game = new Mosaic(deal, chains);
  const distance = ({ q, r }) => q * q + q * r + r * r;
  const lines = [];
  while (!game.isOver) {
    const { q, r } = game.freeCells.sort((a, b) => distance(a) - distance(b))[
      below(Math.min(4, game.freeCells.length))
    ];
    const move = [below(game.hand.length), q, r, below(6)];
    game.place(...move);
    lines.push(`${lines.length} place ${move.join(' ')}\n`);
  }
  return lines.join('');
}

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

test('whole games agree, move by move, with a second implementation of the rules', () => {
  const seen = new Set();
  // One game in forty has a charge with a choice of neighbours. These seeds include two.
  for (let seed = 48; seed < 72; seed++) {
    const chains = seed < 64 ? 'wild' : 'balanced';
    const below = diceFor(seed);
    // With more multiplying than the usual deal has, chains reach the cap.
    const deal = dealFor(below, seed % 4 === 0 ? '***+' : '+++---*/');
    const tiles = scratchFile('deal.txt', deal.map((tile) => tile.join(' ')).join('\n'));
    const player =
      seed % 2 === 0 ? ['--bot', 'smart'] : ['--inputs', scratchFile('moves.txt', carelessMoves(deal, below, chains))];
    const { lines } = gridcade(
      ['run', 'mosaic', '--tiles', tiles, '--chains', chains, ...player, '--trace', '--record', recorded],
      {
        preset: 'native',
      },
    );

    const game = new Mosaic(deal, chains);
    for (const [, tick, move] of readFileSync(recorded, 'utf8').matchAll(/^(\d+) place (.*)/gm)) {
      game.place(...move.split(' ').map(Number));
      const state = lines[Number(tick) + 1];
      const where = `seed ${seed}, move ${tick}`;
      assert.deepEqual(
        [where, state.score, state.supply, state.status === 'finished'],
        [where, game.score, game.supply.length, game.isOver],
      );
      assert.deepEqual([where, state.hand.map(({ corners }) => corners)], [where, game.hand]);
      assert.deepEqual([where, sorted(state.board)], [where, sorted(game.board)]);
      const charges = state.charges.map((charge) => ({ ...pointOf(charge, charge.corner), value: charge.value }));
      assert.deepEqual([where, sorted(charges)], [where, sorted(game.charges)]);
    }
    assert.ok(game.isOver);
    for (const rule of game.seen) seen.add(rule);
  }
  const rules = [
    5,
    7,
    11,
    13,
    999_999_999,
    'three numbers',
    'three operators',
    'remainder',
    'chain',
    'burst',
    'stable blank',
    'choice of neighbours',
  ];
  assert.deepEqual(seen, new Set(rules));
});
