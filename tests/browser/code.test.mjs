import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { allRefused, prying, runaways } from '../programs.mjs';
import { gridcade } from '../tool/tool.mjs';
import { Coder } from './code.mjs';
import { Game, newPage, site } from './harness.mjs';
import { host } from './host.mjs';
import { fillIn, openClass, permissions, rowsOf, saved } from './lesson.mjs';

const solution = (name) => readFileSync(`tests/exercises/${name}.py`, 'utf8');
const sites = [site, 'blob:', 'data:'];

test('the example gives the same replay in the page and under the tool, and its notes follow the replay', async () => {
  const coder = await Coder.open();
  for (const game of ['arcade', 'mosaic', 'maze']) {
    await coder.page.evaluate((name) => (location.hash = `game=${name}&seed=7`), game);
    await coder.idle();
    await coder.run();
    const flags = [...`run ${game} --seed 7 --ticks 36000 --record - --exec`.split(' '), 'python3 examples/agent.py'];
    assert.equal(await coder.replay(), gridcade(flags, { preset: 'native' }).stdout);
  }

  await coder.page.evaluate(() => window.gridcade.seek(0));
  await coder.push('Next decision');
  assert.deepEqual([await coder.part('moment'), (await coder.state()).tick], ['Decision at tick 10', 10]);
  assert.match(await coder.part('notes'), /^Steps to go: \d+$/);
  assert.match(await coder.page.textContent('.pane-state'), /"tick": 10\n[^]*"legal": \[/);
  const path = await coder.find(
    (red, green, blue, x, y) => x > 640 && y > 150 && red < 90 && green > 170 && blue > 110 && blue < 190,
  );
  assert.ok(path.count > 100, 'the path is drawn');
  await coder.page.mouse.move(960, 380);
  await coder.ticks(2);
  assert.match(await coder.part('pointed'), /^Row \d, column \d$/);
  await coder.page.evaluate(axe.source);
  assert.deepEqual(
    (await coder.page.evaluate(() => window.axe.run('aside'))).violations.map(({ id }) => id),
    [],
  );
});

test('keys in the editor are its own, and an error marks its line at its moment', async () => {
  const coder = await Coder.open('#game=maze');
  await coder.write('import gridcade\ndef choose(state):');
  await coder.keys('Enter Tab Backspace');
  await coder.page.keyboard.type('return 1 / (10 - state["tick"]) and "right"');
  await coder.keys('Enter Backspace');
  await coder.page.keyboard.type('gridcade.play(choose)');
  assert.match(await coder.text(), /:\n {4}return 1 .*\ngridcade.play/);
  assert.deepEqual([(await coder.state()).game, (await coder.state()).tick], ['maze', 0]);
  await coder.keys('Control+Enter');
  await coder.idle();
  assert.match(await coder.part('messages'), /^Line 3: ZeroDivisionError/);
  assert.match(await coder.page.textContent('.faulty'), /return 1/);
  assert.equal((await coder.state()).tick, 10);
  assert.match(await coder.run('x = (\n'), /^Line 1: SyntaxError/);
  assert.match(await coder.run('import sys\nfor line in sys.stdin: pass'), /^Line 2: .*gridcade.play\(choose\)/);
  assert.match(await coder.run('open("a", "w")'), /cannot write files/);
  assert.match(await coder.run('print("hello")'), /ended without playing/);
  assert.equal(await coder.part('notes'), 'hello');
  await coder.page.reload();
  assert.equal(await (await Coder.in(coder.page)).text(), 'print("hello")');
});

test('a program gets no storage and no network, and a runaway harms nothing', async (t) => {
  const { site: address, asked } = await host(t);
  const coder = await Coder.open('#seed=1', { address });
  await coder.press('ArrowLeft', 30);
  await coder.keys('Space');
  const own = await coder.replay();
  assert.match(await coder.run(prying(`${address}secret`)), allRefused);
  for (const [program, cause] of runaways) assert.match(await coder.run(program), cause);
  assert.match(await coder.run(readFileSync('examples/agent.py', 'utf8')), /^Result: /);
  assert.ok(![...asked].some((file) => file.endsWith('secret')));
  await coder.click(960, 400);
  await coder.keys('Escape');
  assert.equal(await coder.replay(), own);
});

test('exercises go from a teacher to a pupil and back, and make a league', async () => {
  const start = await Game.at(await newPage({ width: 1280, height: 720, sites, permissions }), '');
  await openClass(start, 'Set a task');
  await start.button('Task: Python exercises').click();
  const teacher = await Coder.in(start.page);
  for (const name of ['1. One step', '3. Breadth-first search', 'Hand out', 'Hand out']) await teacher.choose(name);
  const code = await teacher.dialog.locator('.code').textContent();
  await teacher.choose('Close');

  const lab = await Game.at(await newPage({ width: 1280, height: 720, sites }), '');
  await openClass(lab, 'Join a task');
  await lab.page.keyboard.insertText(code);
  await lab.page.keyboard.press('Enter');
  const pupil = await Coder.in(lab.page);
  for (const name of ['Eva', 'Jan']) {
    await fillIn(pupil, name);
    await pupil.choose('3. Breadth-first search');
    assert.match(
      await pupil.run(name === 'Eva' ? solution('03-search') : ''),
      name === 'Eva' ? /^Passed, with 3 stars/ : /^Not passed/,
    );
    await pupil.push('Hand in');
    const { text } = await saved(pupil, 'Save file');
    assert.match(
      gridcade('verify --csv -', { input: text, preset: 'native' }).stdout,
      name === 'Eva' ? /Eva,,verified,code,,,3,/ : /,code,,,0,/,
    );
    await teacher.open(text);
    await pupil.choose('Close');
    await pupil.push('Exercises');
    await pupil.choose('Next pupil');
  }

  assert.deepEqual(
    (await rowsOf(teacher)).map((row) => row.slice(0, 2).join(' ')),
    ['Eva 3 / 6', 'Jan 0 / 6'],
  );
  await teacher.choose('Programs');
  await teacher.push(/^Eva, Breadth/);
  assert.equal(await teacher.text(), solution('03-search'));
  await teacher.push('Run again');
  assert.match(await teacher.part('table'), /Eva\s+★★★ → ★★★\s+Jan\s+☆☆☆ → ☆☆☆/);
  await teacher.push('League');
  await teacher.push(/^Run$/);
  assert.match(await teacher.part('table'), /Eva\s+26\s+26 … 26\s+5\s+0/);
  await teacher.push(/^Eva, seed 2/);
  assert.deepEqual([(await teacher.state()).seed, (await teacher.state()).watching], [2, true]);
});
