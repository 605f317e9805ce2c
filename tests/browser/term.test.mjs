// A term of topics: two classes, a shared computer, and the camera.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { gridcade, scratch, scratchFile } from '../tool/tool.mjs';
import { Game, keptForOffline, newPage, open } from './harness.mjs';
import { host } from './host.mjs';
import {
  choose,
  fillIn,
  holdUpToCamera,
  openClass,
  permissions,
  rowsOf,
  saved,
  scanUntil,
  workOut,
} from './lesson.mjs';

async function handOut(teacher, title, ...choices) {
  await openClass(teacher, 'Set a task', ...choices, 'Hand out');
  await fillIn(teacher, title);
  const link = await teacher.copied(() => teacher.choose('Copy link'));
  const file = scratchFile(`${title}.txt`, (await saved(teacher, 'Save file')).text);
  await teacher.choose('Close');
  return { fragment: new URL(link).hash, file, handIns: [], expected: [] };
}

async function addClass(teacher, name, list) {
  await openClass(teacher, 'Results', 'New class');
  await fillIn(teacher, name);
  await teacher.page.keyboard.insertText(list);
  await choose(teacher, 'Save', 'Close', 'Close');
  await teacher.keys('Escape');
}

/** The pupil comes by the link, and types without touching the field. */
async function doTask(computer, task, name, mistakes) {
  await computer.page.goto('about:blank');
  await Game.at(computer.page, task.fragment);
  assert.doesNotMatch(await computer.replay(), /^name /m);
  await fillIn(computer, name);
  const wrong = await workOut(computer, mistakes);
  await computer.choose('Hand in');
  const { text } = await saved(computer, 'Save file');
  task.handIns.push(scratchFile(`${name}-${task.fragment.slice(6, 10)}-${mistakes}.txt`, text));
  task.expected.push([name, wrong]);
}

const marksOf = async (teacher) => (await rowsOf(teacher)).map((row) => row.slice(0, 2).join(' '));

test('two classes do two hand-outs each, and every table and file is right', async () => {
  const teacher = await open('', { width: 1280, height: 720, permissions });
  await addClass(teacher, '6.A', 'No.\tFirst name\tSurname\n1\tEva\tMalá\n2\tJan\tNovák\n\n3\tŽofie\tBílá\n');
  await addClass(teacher, '6.B', 'Ota\n=Ben');
  const a1 = await handOut(teacher, 'A1', 'For the class: 6.A', 'Tables: 7', 'Tables: 8', 'Sums: 5');
  const b1 = await handOut(teacher, 'B1', 'For the class: 6.B');
  const a2 = await handOut(teacher, 'A2', 'For the class: 6.A', 'Topic: Dividing');
  const b2 = await handOut(teacher, 'B2', 'For the class: 6.B', 'Topic: Multiplying and dividing', 'Sums: 20');

  const shared = await open();
  await doTask(shared, a1, 'Eva Malá', 3);
  await doTask(shared, a1, 'Jan Novák', 1);
  await doTask(shared, b1, 'Ota', 0);
  await doTask(shared, a2, 'Eva Malá', 2);
  await doTask(shared, a2, 'Jan Novák', 2);
  const phone = await open('', { width: 360, height: 640, deviceScaleFactor: 2 });
  await doTask(phone, a2, 'Eva Malá', 0);
  await doTask(phone, b2, 'Ota', 3);

  await openClass(teacher, 'Results');
  await (
    await teacher.fileChooser(() => teacher.choose('Add files'))
  ).setFiles([a1, b1, a2].flatMap((task) => task.handIns));
  await teacher.until(() => document.querySelector('#heading').textContent === 'A2');
  assert.match(await teacher.dialog.textContent(), /3 hand-ins went to the tables of other tasks/);
  assert.deepEqual(await marksOf(teacher), ['Eva Malá 100%', 'Jan Novák 60%', 'Žofie Bílá ']);

  await holdUpToCamera(teacher, await phone.dialog.getByRole('img').screenshot());
  await teacher.choose('Scan');
  await scanUntil(teacher, 'Ota · B2');
  for (let frame = 0; frame < 5; frame++) await teacher.ticks(10);
  await teacher.choose('Done');
  await teacher.until(() => window.camera.getTracks()[0].readyState === 'ended');
  await teacher.reload();

  await openClass(teacher, 'Results');
  const marks = {
    A1: ['Eva Malá 40%', 'Jan Novák 80%', 'Žofie Bílá '],
    B1: ['=Ben ', 'Ota 100%'],
    A2: ['Eva Malá 100%', 'Jan Novák 60%', 'Žofie Bílá '],
    B2: ['=Ben ', 'Ota 85%'],
  };
  for (const [title, task] of Object.entries({ A1: a1, B1: b1, A2: a2, B2: b2 })) {
    await teacher.choose(title);
    assert.deepEqual(await marksOf(teacher), marks[title]);
    const { text } = await saved(teacher, 'Save as CSV');
    const rows = parse(text, { bom: true, columns: true });
    assert.deepEqual(
      rows.map((row) => [row.name, row.mistakes]),
      task.expected,
    );
    assert.ok(rows.every((row) => row.class === `6.${title[0]}` && row.verdict === 'verified'));
    const tool = gridcade(['verify', '--csv', '--for', task.file, ...task.handIns], { preset: 'native' }).stdout;
    assert.equal(text, tool.replaceAll(`${scratch}/`, '').replace(task === b2 ? /Ota-\w+-3\.txt/ : 'QR', 'QR'));
    await teacher.choose('Back');
  }
  await teacher.choose('6.A');
  assert.deepEqual(await rowsOf(teacher), [
    ['Eva Malá', '70%', '↑ 60', '100%', '40%'],
    ['Jan Novák', '70%', '↓ 20', '60%', '80%'],
    ['Žofie Bílá', '', '', '', ''],
  ]);
  await choose(teacher, 'Back', '6.B');
  assert.deepEqual(parse((await saved(teacher, 'Save as CSV')).text, { from: 2, bom: true }), [
    ["'=Ben", '', '', '', ''],
    ['Ota', '93', '-15', '85', '100'],
  ]);
});

test("names sort as the browser's collator sorts them, and its locale chooses the separator", async () => {
  const names = [
    'Adam',
    'Àlex',
    'Ćiril',
    'Dana',
    'Đức',
    'Łukasz',
    'Marek',
    'Pupil 2',
    'Pupil 10',
    'Zuzana',
    'Андрій',
    'Іван',
    'Олена',
  ];
  const teacher = await open('', { locale: 'de' });
  await addClass(teacher, '6.A', names.toReversed().join('\n'));
  await openClass(teacher, 'Results', '6.A');
  assert.deepEqual(
    (await rowsOf(teacher)).map(([name]) => name),
    names,
  );
  assert.match((await saved(teacher, 'Save as CSV')).text, /Pupil;Average;Trend/);
});

test('the scanner loads only when it is opened, and then works offline and in the one-file page', async (t) => {
  const pupil = await open('#task=7HVW400006AE');
  await fillIn(pupil, 'Anna');
  await pupil.keys('Enter l');
  await pupil.choose('Hand in');
  const code = await pupil.dialog.getByRole('img').screenshot();

  const [, policy] = /^Content-Security-Policy: (.+)$/m.exec(readFileSync('docs/hosting.md', 'utf8'));
  const { site, stop, asked } = await host(t, { headers: () => ({ 'Content-Security-Policy': policy }) });
  const teacher = await Game.at(await newPage({ sites: [site], serviceWorkers: 'allow' }), '', site);
  await keptForOffline(teacher.page);
  await openClass(teacher, 'Results');
  assert.ok(![...asked].some((file) => file.includes('scanner')));
  await teacher.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error('refused'));
  });
  await teacher.choose('Scan');
  await scanUntil(teacher, 'There is no camera');
  stop();
  await teacher.reload();

  const { href } = pathToFileURL('build/gridcade.html');
  for (const game of [teacher, await Game.at(await newPage({ sites: [href, 'data:'], offline: true }), '', href)]) {
    await holdUpToCamera(game, code);
    await openClass(game, 'Results', 'Scan');
    await scanUntil(game, 'Anna · ');
  }
});
