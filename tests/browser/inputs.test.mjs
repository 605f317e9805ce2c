// Files and links as people bring them, with the browser's own decoding and unpacking.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { expectations, inputPath } from '../tool/inputs.mjs';
import { open } from './harness.mjs';

const read = (name) => readFileSync(inputPath(name), 'utf8');
const packed = (text) => deflateRawSync(text).toString('base64url');
const withoutSeed = (replay) => (replay.includes('\nend 0 ') ? replay.match(/^\|.*/gm) : replay);

test('each sample file gives the result that its table asks for', async () => {
  const game = await open();
  for (const { file, givenAs, result, detail } of expectations) {
    // The page takes no commands, and has no command that is only for maps.
    if (givenAs === 'commands' || file === 'clean-replay.txt') continue;
    const { ok, errors, warnings } = await game.open(read(file), file);
    if (result === 'same as') {
      const got = withoutSeed(await game.replay());
      await game.open(read(detail));
      assert.deepEqual([ok, got], [true, withoutSeed(await game.replay())], file);
      await game.open('%P.%');
    } else if (result === 'one error') {
      assert.deepEqual([ok, errors.length], [false, 1], file);
    } else if (result === 'refused, quotes') {
      assert.ok(!ok && (await game.dialog.locator('pre').first().textContent()).includes(detail), file);
    } else {
      assert.ok(
        [...errors.slice(0, 1), ...warnings].some(({ message }) => message.includes(detail)),
        file,
      );
      if (result.startsWith('refused')) assert.ok(!ok && errors.length <= 3, file);
    }
  }
});

test('a file in any of the encodings is read', async () => {
  const game = await open();
  const puzzle = readFileSync('assets/mosaic/puzzles/7-chains-1.txt', 'utf8').replace(/^title.*\n/m, '');
  const text = `${puzzle}title Šťáva\n`;
  for (const buffer of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Buffer.from(`${puzzle}title \x8a\x9d\xe1va\n`, 'latin1'),
  ]) {
    await game.open('%P.%');
    const chooser = await game.fileChooser(() => game.press('o'));
    await chooser.setFiles({ name: 'puzzle.txt', mimeType: 'text/plain', buffer });
    await game.until(() => window.gridcade.state().game === 'mosaic');
    assert.match(await game.replay(), /^\|title Šťáva$/m);
  }
});

test("a map's link that is cut off says so, and one with something after its end opens", async () => {
  const payload = packed(readFileSync('assets/arcade/1-atrium.lay'));
  for (const cut of [4, 12]) {
    const game = await open(`#map=${payload.slice(0, -cut)}`);
    assert.match(await game.dialog.textContent(), /This link is cut off/);
    assert.deepEqual(await game.stored('map/'), []);
  }
  for (const after of ['', ').', '__', 'Thanks'])
    assert.equal(await (await open(`#map=${payload}${after}`)).heading(), null, after);
});

test("a replay's link opens with escapes and line breaks in it, in the address and when it is pasted", async () => {
  const payload = packed(read('clean-replay.txt'));
  const escaped = payload
    .replaceAll('-', '%2D')
    .replaceAll('_', '%5F')
    .replace(/^.{70}/, '$&%0D%0A');
  const game = await open(`#replay=${escaped}.`, { permissions: ['clipboard-read', 'clipboard-write'] });
  assert.equal(await game.replay(), read('clean-replay.txt'));
  await game.press('Escape');
  await game.page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `Look:\n${`#replay=${payload}`.replace(/.{72}/g, '$&\n')}\nJo`,
  );
  await game.press('Control+v');
  await game.until(() => window.gridcade.state().watching);
  assert.equal(await game.replay(), read('clean-replay.txt'));
});
