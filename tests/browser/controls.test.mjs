// Every control that the Controls dialog lists, each bound to F9 and pressed on a page that has just loaded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, newPage } from './harness.mjs';

const small = { width: 480, height: 360 };
const walk = (game) => game.press('ArrowLeft', 20).then(() => game.keys('='));
const layTiles = (game) => game.keys('g Enter g Enter u');
const draw = (game) => game.keys('e 2 Space ArrowRight Space ArrowRight 3 Space Control+z =');

async function watch(game, play, tick) {
  await play(game);
  await game.keys('v =');
  await game.page.evaluate((to) => window.gridcade.seek(to), tick);
}

/** For each game's address and each set of keys, how to reach a screen that has them. */
const screens = {
  'game=arcade&seed=1': {
    PacMan: { reach: walk },
    Replay: { reach: (game) => watch(game, walk, 10) },
    Dialogs: { reach: (game) => game.keys('? PageDown') },
    Editor: { reach: draw },
    Versus: { address: 'game=arcade&seed=1&players=2', reach: walk },
  },
  'game=maze&level=6&seed=1': {
    'Key Maze': { reach: walk },
    Replay: { reach: (game) => watch(game, walk, 10) },
    Dialogs: {},
    Editor: { reach: (game) => game.keys('e 4 Space') },
  },
  'game=mosaic&seed=1': {
    Mathmosaic: { reach: layTiles },
    Replay: { reach: (game) => watch(game, layTiles, 1) },
    Dialogs: {},
    Answers: {
      address: 'game=mosaic&seed=11&answers=asked&supply=5',
      reach: (game) => game.keys('g Enter g Enter g Enter 9'),
    },
  },
};

/** These need more than the first moves of a game. Each is pressed all the same, and has a test of its own. */
const withNothingToDo = [
  'Continue the last game',
  'It leaves a remainder',
  'Minus',
  'Next maze, after a win',
  'See the last death again',
  'Try the wrong ones again',
];

/** Binds each control in turn. Returns, for each set of keys, each control's label and the row that stores its key. */
async function readControls(game) {
  await game.keys(',');
  await game.choose('Controls');
  const sets = {};
  const tabs = game.dialog.getByRole('group', { name: 'Keys for' }).getByRole('button');
  for (const set of await tabs.allTextContents()) {
    await game.choose(`Keys for: ${set}`);
    await game.choose('Usual keys');
    const labels = await game.dialog.locator('.item b').allTextContents();
    for (const index of labels.keys()) {
      await game.page.evaluate((at) => document.querySelectorAll('.item')[at].click(), index);
      await game.page.keyboard.press('F9');
    }
    await game.ticks(1);
    const orderOf = ([, value]) => Number(/order\D+(\d+)/.exec(value)[1]);
    const rows = (await game.stored('setting/key/')).sort((a, b) => orderOf(a) - orderOf(b));
    assert.equal(rows.length, labels.length, set);
    sets[set] = labels.map((label, index) => ({ label, row: rows[index] }));
  }
  return sets;
}

/** Runs in the page, before its own scripts: leaves nothing stored but the row that the address's query names. */
function storeOnlyRow() {
  const [key, value] = JSON.parse(new URLSearchParams(location.search).get('row'));
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.open('gridcade').onsuccess = ({ target: { result: database } }) => {
    const entries = database.transaction('entries', 'readwrite').objectStore('entries');
    entries.clear();
    if (key) entries.put({ key, value });
    database.close();
  };
  // These reach the browser's own interface, which a test cannot see.
  window.asked = [];
  HTMLAnchorElement.prototype.click = () => window.asked.push('download');
  HTMLInputElement.prototype.click = () => window.asked.push('file');
  Element.prototype.requestFullscreen = async () => window.asked.push('full screen');
  const { fetch } = window;
  window.fetch = (file, options) =>
    file === 'code.html' ? new Promise(() => window.asked.push('Code')) : fetch(file, options);
  navigator.clipboard.write = async () => window.asked.push('copy');
}

/** Runs in the page: all that a player could notice. */
function observe() {
  if (!window.gridcade) return 'crashed';
  const dialog = document.querySelector('dialog[open]');
  const canvas = document.querySelector('canvas');
  const pixels = new Int32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return JSON.stringify([
    window.gridcade.state(),
    dialog?.innerHTML,
    dialog?.querySelector('.content').scrollTop,
    document.getElementById('toast').textContent,
    window.asked,
    pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0),
  ]);
}

async function pressOnFreshPage(page, address, reach, row = []) {
  const game = await Game.at(page, `?row=${encodeURIComponent(JSON.stringify(row))}#${address}&renderer=canvas`);
  await reach(game);
  await page.keyboard.down('F9');
  await game.pass(0.2, 20);
  await page.keyboard.up('F9');
  return page.evaluate(observe);
}

test('every control works on a page that has just loaded', async (t) => {
  /** For each set of keys and each label, whether it has done anything. The games' own screens count as one set. */
  const hasActed = new Map();
  for (const [address, expected] of Object.entries(screens)) {
    const page = await newPage(small);
    const sets = await readControls(await Game.at(page, `#${address}`));
    assert.deepEqual(Object.keys(sets), Object.keys(expected));
    await page.addInitScript(storeOnlyRow);

    for (const [index, [set, controls]] of Object.entries(sets).entries()) {
      const nameOf = (label) => `${index === 0 ? 'Play' : set}: ${label}`;
      const press = (row) => pressOnFreshPage(page, expected[set].address ?? address, expected[set].reach, row);
      let untouched;
      for (const { label, row } of controls.filter((each) => !hasActed.get(nameOf(each.label)))) {
        untouched ??= await press();
        const seen = await press(row);
        assert.notEqual(seen, 'crashed', `${set}: ${label}`);
        hasActed.set(nameOf(label), seen !== untouched);
      }
    }
  }
  t.diagnostic(`${hasActed.size} controls`);
  const idle = [...hasActed].filter(([, acted]) => !acted).map(([name]) => name.replace(/^\w+: /, ''));
  assert.deepEqual([...new Set(idle)].sort(), withNothingToDo);
});
