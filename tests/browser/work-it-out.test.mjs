import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gridcade } from '../tool/tool.mjs';
import { open } from './harness.mjs';

test('a game of Work it out, by the number pad on a phone and by a Czech keyboard, verifies in the tool', async () => {
  const phone = { width: 320, height: 568, hasTouch: true, locale: 'cs' };
  const game = await open('#game=mosaic&seed=11&chains=balanced&answers=asked&signs=no-divide&supply=5', phone);
  const tap = (name) => game.dialog.getByRole('button', { name, exact: true }).tap();
  const type = (digit) => game.type('é+ěščřžýáí'[digit], `Digit${digit}`);

  for (let state = await game.state(); state.right < 4; state = await game.state()) {
    if (!state.question) {
      await game.keys('g Enter');
      continue;
    }
    const [a, sign, b] = state.question;
    const result = { '+': +a + +b, '-': a - b, '*': a * b }[sign];
    for (const digit of String(result)) await (state.right % 2 === 0 ? tap(digit) : type(digit));
    await (state.right % 2 === 0 ? tap('OK') : game.keys('Enter'));
    await game.ticks(2);
    assert.equal((await game.state()).right, state.right + 1);
  }
  const [{ right, wrong }] = gridcade('verify -', { input: await game.replay(), preset: 'native' }).lines;
  assert.deepEqual([right, wrong], [4, 0]);
});
