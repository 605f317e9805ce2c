// A whole lesson, with a profile for each person in it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { gridcade, scratch, scratchFile } from '../tool/tool.mjs';
import { Game, keptForOffline, newPage, open } from './harness.mjs';
import { host } from './host.mjs';
import { choose, fillIn, openClass, permissions, rowsOf, saved, scan } from './lesson.mjs';

/** Lays tiles where the hints say, and answers by `press`, wrongly for the given sign. */
async function play(game, { press = (key) => game.keys(key), wrongAt, tiles = Infinity }) {
  for (let state = await game.state(); state.status !== 'finished'; state = await game.state()) {
    if (!state.question) {
      if (state.board.length >= tiles) return state;
      // The hints' own moves would win tiles until the board is full.
      await game.keys(state.board.length < 7 ? 'g Enter' : 'g e Enter');
      continue;
    }
    const [a, sign, b] = state.question;
    const result = { '+': +a + +b, '-': a - b }[sign] + (sign === wrongAt ? 1 : 0);
    for (const key of [...String(result), 'Enter']) await press(key);
    if (sign === wrongAt) await press('Enter');
    await game.ticks(2);
  }
  await game.pass(5, 10);
  return game.state();
}

test('a teacher sets a task, three pupils hand it in, and the table and its file equal the tool', async () => {
  const teacher = await open('', { width: 1280, height: 720, permissions });
  // Each draw differs, and each gives the task the seed 11.
  await teacher.page.evaluate(() => {
    let draws = 0;
    crypto.getRandomValues = (words) => words.fill(10_000 * ++draws + 11);
  });
  await openClass(teacher, 'Set a task', 'Task: A deal', 'More', 'Results: asked', 'Signs: plus-minus');
  await choose(teacher, 'Tiles at the start: −10', 'Tiles at the start: −10', 'Hand out');
  await fillIn(teacher, 'Sčítání 6.B');
  const link = await teacher.copied(() => teacher.choose('Copy link'));
  assert.equal(await scan(teacher), link);
  const code = await teacher.dialog.locator('.code').textContent();
  assert.match(code, /^\w{4}( \w{4}){3}$/);
  assert.ok(await teacher.dialog.locator('.content').evaluate((content) => content.scrollWidth <= content.clientWidth));
  const fragment = new URL(link).hash;

  const phone = await open(fragment, { width: 360, height: 640, hasTouch: true, isMobile: true, locale: 'cs' });
  assert.equal(await phone.heading(), 'Sčítání 6.B');
  await fillIn(phone, 'Žofie');
  const tap = (key) =>
    phone.dialog.getByRole('button', { name: key === 'Enter' ? /^(OK|Pokračovat)/ : new RegExp(`^${key}`) }).tap();
  const zofies = await play(phone, { press: tap });
  await phone.choose('Odevzdat');
  const file = await saved(phone, 'Uložit soubor');
  assert.equal(file.name, 'gridcade-Žofie.txt');

  const ben = await open('', { permissions });
  await openClass(ben, 'Join a task');
  await fillIn(ben, code.toLowerCase());
  await fillIn(ben, '=Ben');
  const halfway = await play(ben, { tiles: 3, wrongAt: '-' });
  assert.equal((await ben.reload()).hash, halfway.hash);
  const bens = await play(ben, { wrongAt: '-' });
  await ben.choose('Hand in');
  const bensLink = await ben.copied(() => ben.choose('Copy link'));

  const cyril = await open(fragment, { permissions });
  await fillIn(cyril, 'Cyril');
  await play(cyril, {});
  await cyril.choose('Hand in');
  const cutLink = (await cyril.copied(() => cyril.choose('Copy link'))).slice(0, -40);

  await teacher.choose('Results');
  const form = `Time,Link\n8:15,"${bensLink}"\n8:20,${cutLink}\n`;
  const files = [scratchFile(file.name, file.text), scratchFile('form.csv', form)];
  await (await teacher.fileChooser(() => teacher.choose('Add files'))).setFiles(files);
  await teacher.until(() => document.querySelectorAll('tbody tr').length === 3);
  assert.ok(bens.wrong > 0 && zofies.right > 0);
  const cells = ({ score, right, wrong, board }) => [
    `${Math.round((100 * right) / (right + wrong))}%`,
    score.toLocaleString('cs'),
    `${board.length}`,
    'Verified',
    '',
  ];
  const rows = [
    ['=Ben', ...cells(bens)],
    ['Cyril', '', '', '', 'Cut off', 'Ask for it again.'],
    ['Žofie', ...cells(zofies)],
  ];
  assert.deepEqual(await rowsOf(teacher), rows);
  assert.match(
    await teacher.dialog.textContent(),
    new RegExp(`Most often wrong: − \\(${bens.wrong} of ${2 * bens.wrong}\\)\\.`),
  );

  await teacher.reload();
  await openClass(teacher, 'Results', 'Sčítání 6.B');
  assert.deepEqual(await rowsOf(teacher), rows);
  const { text: csv } = await saved(teacher, 'Save as CSV');
  const tool = gridcade(['verify', '--csv', '--for', link, ...files], { preset: 'native' });
  assert.equal(csv, tool.stdout.replaceAll(`${scratch}/`, ''));
  assert.deepEqual(
    parse(csv, { bom: true, columns: true }).map(({ name, verdict, score }) => [name, verdict, score]),
    [
      ['Žofie', 'verified', `${zofies.score}`],
      ["'=Ben", 'verified', `${bens.score}`],
      ['Cyril', 'cut-off', ''],
    ],
  );

  // A mail program has wrapped this one.
  await teacher.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `> ${bensLink.match(/.{1,70}/g).join('\n> ')}\n> Ben`,
  );
  await teacher.dialog.getByRole('textbox').press('ControlOrMeta+v');
  await teacher.until(() => document.querySelector('thead').textContent.includes('Hand-ins'));
  await choose(teacher, 'Žofie', 'Watch the hand-in that counts');
  assert.deepEqual([await teacher.heading(), (await teacher.state()).hash], ['Review', zofies.hash]);
});

test('puzzles that have no code get a QR code of their packed link, and print on two sheets of A4', async () => {
  const teacher = await open('', { width: 1280, height: 720, permissions });
  await teacher.page.evaluate(() => (window.print = () => (window.spy.hasPrinted = true)));
  await openClass(teacher, 'Set a task', 'Task: Puzzles', 'First sums 1', 'First sums 3', 'Hand out');
  await teacher.keys('Enter');
  const link = await teacher.copied(() => teacher.choose('Copy link'));
  assert.equal(await scan(teacher), link);
  assert.equal(await (await open(new URL(link).hash)).heading(), '2 puzzles');

  await teacher.choose('Print');
  await teacher.until(() => window.spy.hasPrinted);
  const pdf = String(await teacher.page.pdf({ preferCSSPageSize: true }));
  assert.equal(pdf.match(/MediaBox \[0 0 59[45][.\d]* 84[12]/g).length, 2);

  // The sheets hold the answers, and must not come out again in place of the code.
  await teacher.page.emulateMedia({ media: 'print' });
  assert.equal(await teacher.page.locator('.sheets').count(), 0);
  assert.equal(await scan(teacher), link);
});

test('the classroom works offline, and in the one-file page by its code', async (t) => {
  const { site, stop } = await host(t);
  const teacher = await Game.at(await newPage({ sites: [site], serviceWorkers: 'allow' }), '', site);
  await keptForOffline(teacher.page);
  stop();
  await teacher.reload();
  await openClass(teacher, 'Guide for teachers');
  assert.match(await teacher.dialog.textContent(), /What verification proves/);
  await choose(teacher, 'Close', 'Set a task', 'Task: A maze', 'Hand out');
  await teacher.keys('Enter');
  assert.ok((await scan(teacher)).startsWith(`${site}#task=`));

  const { href } = pathToFileURL('build/gridcade.html');
  const pupil = await Game.at(await newPage({ sites: [href], offline: true }), '', href);
  await openClass(pupil, 'Join a task');
  await fillIn(pupil, await teacher.dialog.locator('.code').textContent());
  assert.equal((await fillIn(pupil, 'Anna')).game, 'maze');
});

test('a double click on a known name starts as one click does', async () => {
  const game = await open('#task=7HVW400006AE');
  await game.dialog.getByRole('textbox').fill('Anna');
  const annas = await game.keys('Enter Enter');
  await game.keys('l');
  await choose(game, 'Next pupil');
  await fillIn(game, 'Anna');
  await game.page.mouse.dblclick(...(await game.placeOf('Yes, go on')));
  await game.ticks(5);
  assert.deepEqual([await game.heading(), (await game.state()).hash], [null, annas.hash]);
  assert.match(await game.replay(), /^name Anna$/m);
});
