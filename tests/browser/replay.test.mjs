import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { constants, deflateRawSync } from 'node:zlib';
import { hugeMaze } from '../../bench/huge-maze.mjs';
import { gridcade } from '../tool/tool.mjs';
import { native, open, site, withoutPageFields } from './harness.mjs';

const tool = (args, input) => gridcade(args, { input, preset: 'native' });
const flags = 'arcade --seed 2 --bot smart --ticks 1500';
const replay = tool(`run ${flags} --record -`).stdout;
const trace = native(`${flags} --trace`);
const linkTo = (text) => `#replay=${deflateRawSync(text).toString('base64url')}`;

async function watching(text = replay) {
  const game = await open('#seed=1', { width: 1000, height: 600 });
  assert.equal((await game.open(text)).ok, true);
  return game;
}

/** Checks that the page shows exactly what play gave, and returns the tick. */
function tickOf(state) {
  assert.deepEqual(withoutPageFields(state), trace[state.tick]);
  return state.tick;
}

test('every stored replay opens in WebAssembly, in the state that the tool gives', async () => {
  const game = await open();
  for (const name of readdirSync('tests/replays')) {
    const text = readFileSync(`tests/replays/${name}`, 'utf8');
    assert.deepEqual(await game.open(text), { ok: true, warnings: [], errors: [] }, name);
    assert.deepEqual(withoutPageFields(await game.state()), tool('verify -', text).lines[0], name);
    assert.equal(await game.replay(), text, name);
  }
});

test('the scrubber and the buttons work by mouse, and seek() is at once', async () => {
  const game = await watching();
  assert.ok(Math.abs(tickOf(await game.click(600, 511)) - 750) < 5);
  await game.page.mouse.down();
  await game.ticks(3);
  await game.page.mouse.move(0, 100);
  await game.ticks(3);
  await game.page.mouse.up();
  assert.equal(tickOf(await game.state()), 0);
  await game.ticks(5);
  const button = (index) => game.click(206 + 37.3 * (index + 0.5), 549);
  assert.equal(tickOf(await button(7)), 1500);
  assert.equal(tickOf(await button(2)), 1499);
  assert.ok(tickOf(await button(3)) < 1499);
  assert.equal(tickOf(await game.page.evaluate(() => (window.gridcade.seek(777), window.gridcade.state()))), 777);
});

test('Copy link fills the address and the clipboard, and the link opens in a fresh profile', async () => {
  const game = await open('#seed=1', { permissions: ['clipboard-read', 'clipboard-write'] });
  await game.press('ArrowLeft', 200);
  const state = await game.press('Space');
  await game.press('c');
  const copied = async () => (await game.page.evaluate(() => navigator.clipboard.readText())) === game.page.url();
  for (let tries = 0; tries < 100 && !(await copied()); tries++) await game.page.waitForTimeout(30);
  assert.ok(await copied());
  const friend = await open(game.page.url().slice(site.length));
  assert.deepEqual([await friend.heading(), (await friend.state()).tick], ["A FRIEND'S GAME", 0]);
  assert.deepEqual(await friend.keys('Escape End'), { ...state, watching: true });
  assert.deepEqual(await game.reload(), state);
});

test('F saves the replay as a file', async () => {
  const game = await watching();
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press('f')]);
  assert.equal(readFileSync(await download.path(), 'utf8'), replay);
});

test('a cut-off link plays its beginning; a damaged, oversized, altered or newer one changes nothing', async () => {
  const link = linkTo(replay);
  const cut = await (await open(link.slice(0, -100))).state();
  assert.ok(cut.watching && tickOf(cut) > 300 && cut.tick < 1500);
  const bad = [
    '#replay=____',
    linkTo(replay + '\n'.repeat(5e7)),
    linkTo(replay.replace('seed 2', 'seed 3')),
    linkTo(replay.replace('replay 1', 'replay 2')),
  ];
  for (const fragment of bad) {
    const game = await open(fragment);
    await game.ticks(20);
    assert.match(await game.heading(), /CHECK THE LINK|NOT OPENED/);
    assert.equal((await game.state()).watching, false);
  }
});

test('a link that would unpack to 1.5 GB is refused after its first few megabytes', async () => {
  const block = deflateRawSync(Buffer.alloc(10 * 2 ** 20, '\n'), { level: 9, finishFlush: constants.Z_FULL_FLUSH });
  const game = await open();
  await game.page.evaluate(
    (data) => {
      const read = ReadableStreamDefaultReader.prototype.read;
      window.unpacked = 0;
      ReadableStreamDefaultReader.prototype.read = async function () {
        const piece = await read.call(this);
        window.unpacked += piece.value?.length ?? 0;
        return piece;
      };
      location.hash = `replay=${data}`;
    },
    Buffer.concat(Array(144).fill(block)).toString('base64url'),
  );
  await game.page.waitForFunction(
    () => window.clock.pass(1 / 60, 60) >= 0 && /limit of 1 MB/.test(document.body.textContent),
    null,
    { polling: 20 },
  );
  assert.ok((await game.page.evaluate(() => window.unpacked)) < 4 * 2 ** 20);
});

test('a replay that claims 24 hours on the largest map shows progress, and can be cancelled', async () => {
  // The player is walled in with the target, so the game goes on for ever.
  const map = hugeMaze().replace('\nS..', '\nSTX').replace('\n.XXX.', '\nXXXX.').replaceAll('K', '.');
  const start = tool('run maze --map - --bot random --ticks 0 --record -', map).stdout;
  const game = await open();
  const before = await game.state();
  const text = start.replace('end 0', '0 wait\nend 5184000');
  await game.page.evaluate((file) => void window.gridcade.open(file).then((report) => (window.report = report)), text);
  await game.dialog.getByText(/Done so far: \d+%/).waitFor();
  assert.equal(await game.page.evaluate(() => window.report), undefined);
  assert.deepEqual(await game.choose('Cancel'), before);
  assert.equal(await game.page.evaluate(() => window.report.ok), false);
});

test('a replay plays on in a window of 100 by 60, and is drawn whole again in a larger one', async () => {
  const game = await watching();
  const pictureAt = async (tick) => {
    await game.page.evaluate((to) => window.gridcade.seek(to), tick);
    await game.pass(1, 20);
    return game.find((r, g, b) => b > 230 && r < 170);
  };
  const resize = async (width, height) => {
    await game.page.setViewportSize({ width, height });
    await game.until((wanted) => document.querySelector('canvas').width === wanted, width);
  };
  const walls = await pictureAt(0);
  await game.press('Space', 10);
  await resize(100, 60);
  await game.pass(5);
  assert.ok(tickOf(await game.keys('Space')) > 300);
  await resize(1000, 600);
  const after = await pictureAt(0);
  assert.deepEqual([after.x, after.y], [walls.x, walls.y]);
});
