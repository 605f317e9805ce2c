// The dialogs as HTML: for screen readers, in every alphabet, and on small screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import axe from 'axe-core';
import { readLanguage, translationsOf } from '../../scripts/languages.mjs';
import { open } from './harness.mjs';

const czech = translationsOf(readLanguage('po/cs.po'));

/** Opens each kind of dialog in turn, and calls `look` with it open. `say` gives a button's name. */
async function visitEveryDialog(game, say, look) {
  const seen = new Set();
  const see = async () => (seen.add(await game.heading()), look());
  const keys = async (names) => (await game.keys(names), see());
  const choose = async (name) => (await game.choose(name.split(': ').map(say).join(': ')), see());

  await game.press('ArrowLeft', 20);
  for (const names of ['x', 'Escape g', 'Escape p', 'Escape ?', 'Escape ,']) await keys(names);
  await choose('Controls');
  await choose('Left');
  await keys('Escape Escape Escape Escape');
  await keys('Escape y');
  await keys('Escape l');
  await choose('Versus');
  await keys('Escape Escape 2 l');
  await choose('Tour');
  await game.keys('Escape');
  await choose('All mazes');
  await keys('Escape Escape e Escape');
  await choose('Share');
  await game.keys('Escape');
  await choose('Save');
  await keys('Enter h');
  await choose('Show: Maps');
  await choose('Erase all');
  await keys('Escape Escape 3 b');
  await keys('Escape j');
  await keys('Escape l');
  await choose('Options');
  await keys('Escape Escape p');
  await game.keys('Enter Enter Enter');
  await game.pass(5);
  await see();
  await game.page.evaluate(() => (location.hash = 'game=mosaic&seed=11&answers=asked&supply=5'));
  await game.until(() => window.gridcade.state().seed === 11);
  await keys('g Enter g Enter g Enter');
  await keys('9 Enter');
  await game.keys('Enter Escape');
  await choose('Practice');
  await choose('Make a puzzle');
  await game.keys('Escape Escape Escape');
  await game.page.evaluate(() => (location.hash = 'game=mosaic&seed=12&supply=5'));
  await game.until(() => window.gridcade.state().seed === 12);
  await game.keys('Enter ArrowRight Enter ArrowRight Enter ArrowRight Enter ArrowRight Enter');
  await game.pass(3);
  await choose('Review');
  await game.open('1 3\nS.S');
  await see();
  await game.open('1 2\nST');
  await game.press('ArrowRight', 70);
  await see();
  const link = deflateRawSync(await game.replay()).toString('base64url');
  await keys('y');
  await game.page.evaluate((fragment) => (location.hash = fragment), `at=0&replay=${link}`);
  await game.until(() => window.gridcade.state().watching);
  await see();
  await game.keys('Escape Escape Escape');
  for (const name of ['Class', 'Guide for teachers', 'Close', 'Join a task', 'Back', 'Set a task', 'Task: Puzzles'])
    await choose(name);
  await choose('Task: A topic');
  await choose('More');
  await choose('For the class: New class');
  await keys('a Enter');
  await game.page.keyboard.insertText('Anna\nBen');
  await choose('Save');
  await choose('Task: A deal');
  await choose('Hand out');
  await keys('Enter');
  await choose('Results');
  await game.open(await game.replay(), 'Größe Łódź Карта and a good many more letters.txt');
  await see();
  await game.choose('Anna');
  await see();
  await game.keys('Escape');
  await choose('Erase');
  await game.page.evaluate(() => (location.hash = 'task=7HVW400006AE&title=Friday'));
  await game.until(() => document.getElementById('heading').textContent === 'Friday');
  await see();
  await keys('a Enter l');
  await choose('Hand in');
  assert.equal(seen.size, 42, [...seen].join());
}

/** Runs in the page: what of the dialog is outside the window, or wider than its box. */
function cutOff() {
  const dialog = document.querySelector('dialog');
  const isOutside = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const isTooWide = (part) => part.scrollWidth > part.clientWidth + 1;
  return [
    ...[dialog, ...dialog.querySelectorAll('.buttons button')].filter(isOutside),
    ...[...dialog.querySelectorAll('.content, button')].filter(isTooWide),
  ].map((part) => `${dialog.querySelector('h2').textContent}: ${part.textContent.slice(0, 30)}`);
}

for (const [locale, colours, width, height] of [
  ['en', 'neon', 750, 342],
  ['en', 'light', 320, 568],
  ['cs', 'neon', 320, 568],
  ['cs', 'light', 750, 342],
]) {
  test(`every dialog passes axe-core and fits ${width} by ${height}, in ${locale} and ${colours} colours`, async () => {
    const say = (english) => (locale === 'cs' ? czech.get(english)[0] : english);
    const game = await open('#seed=1', { locale, width, height, reducedMotion: 'reduce' });
    await game.page.evaluate(axe.source);
    await game.keys(',');
    await game.choose(`${say('Colours')}: ${say(colours)}`);
    await game.choose(`${say('Interface')}: 150%`);
    await game.keys('Escape');
    const faults = [];
    await visitEveryDialog(game, say, async () => {
      const { violations } = await game.page.evaluate(() => window.axe.run('dialog', { resultTypes: ['violations'] }));
      for (const { id, impact, nodes } of violations) {
        if (impact === 'serious' || impact === 'critical')
          faults.push(`${await game.heading()}: ${id} in ${nodes[0].html}`);
      }
      faults.push(...(await game.page.evaluate(cutOff)));
    });
    assert.deepEqual(faults, []);
  });
}

test("a file's name shows exactly in its error dialog, and a map's as it was typed", async () => {
  const game = await open('#game=maze');
  const name = 'Größe Łódź Карта <b>.txt';
  await game.open('1 3\nS.S', name);
  assert.equal(await game.dialog.getByText(name, { exact: true }).count(), 1);
  assert.equal(await game.dialog.locator('.paragraphs b').count(), 0);

  await game.open('1 3\nS.T');
  await game.keys('e Escape');
  await game.choose('Save');
  await game.page.keyboard.type('Ľudovít r1 Bludišt');
  await game.page.keyboard.insertText('e\u030c!');
  await game.keys('Backspace Enter');
  // As in every name, the letter and its accent become one character.
  assert.equal(await game.page.title(), 'Ľudovít r1 Bludišt\u011b · Gridcade');
});

test('a double click on Got it lays no tile beneath', async () => {
  const game = await open('#game=mosaic&seed=1', { width: 900, height: 500 });
  await game.keys('b');
  const [x, y] = await game.placeOf('Got it');
  await game.page.mouse.dblclick(x, y);
  await game.ticks(5);
  assert.deepEqual([await game.heading(), (await game.state()).tick], [null, 0]);
  assert.equal((await game.click(x + 20, y)).tick, 1, 'there is a cell beneath');
});
