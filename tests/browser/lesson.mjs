// What teachers and pupils do in the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';

export const permissions = ['clipboard-read', 'clipboard-write'];

export async function choose(game, ...names) {
  for (const name of names) await game.choose(name);
}

export async function fillIn(game, text) {
  await game.page.keyboard.insertText(text);
  return game.keys('Enter');
}

export async function openClass(game, ...names) {
  await game.keys('Escape');
  await choose(game, 'Class', ...names);
}

export async function saved(game, button) {
  await game.page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => ((window.spy.savedType = blob.type), createObjectURL(blob));
  });
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose(button)]);
  // iOS goes by the type, and adds .txt to the name of any text/plain file.
  const ending = { 'text/plain': '.txt', 'text/csv': '.csv' }[await game.page.evaluate(() => window.spy.savedType)];
  assert.equal(download.suggestedFilename().slice(-4), ending);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function scan(game) {
  await game.dialog.getByRole('img').waitFor();
  const { data, width, height } = await game.picture();
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export const rowsOf = (game) =>
  game.dialog
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Answers a topic's sums by keys. The first few answers are too large by 1, and it returns those as the CSV has them. */
export async function workOut(game, mistakes = 0) {
  const wrong = [];
  for (let state = await game.state(); state.status !== 'finished'; state = await game.state()) {
    if (!state.question) {
      await game.keys('Enter');
      continue;
    }
    const [a, sign, b] = state.question;
    const errs = wrong.length < mistakes;
    const given = { '+': +a + +b, '-': a - b, '*': a * b, '/': a / b }[sign] + (errs ? 1 : 0);
    await game.keys(...String(given), errs ? 'Enter Enter' : 'Enter');
    if (errs) wrong.push(`${a}${sign}${b}=${given}`);
  }
  await game.pass(2, 10);
  return wrong.join(' ');
}

/** Gives the page a camera of 640×480 that sees this screenshot small, tilted, blurred and pale. */
export function holdUpToCamera(game, screenshot) {
  return game.page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
      const context = canvas.getContext('2d');
      window.filmAgain = () => {
        context.reset();
        context.fillStyle = '#876';
        context.fillRect(0, 0, 640, 480);
        context.filter = 'blur(0.9px) contrast(0.7)';
        context.setTransform(0.97, 0.21, -0.25, 0.92, 320, 240);
        context.drawImage(picture, -180, -180, 360, 360);
      };
      navigator.mediaDevices.getUserMedia = async () => (window.camera = canvas.captureStream());
    },
    [...screenshot],
  );
}

export async function scanUntil(game, text) {
  for (let frame = 0; frame < 300 && !(await game.dialog.textContent()).includes(text); frame++) {
    await game.page.evaluate(() => window.filmAgain?.());
    await game.ticks(8);
    await game.page.waitForTimeout(30);
  }
  assert.ok((await game.dialog.textContent()).includes(text), await game.dialog.textContent());
}
