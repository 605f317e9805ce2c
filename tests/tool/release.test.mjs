// What each release's tool answered still holds. JSON may gain fields and warnings, and a table columns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import { releasedJson, releases } from '../browser/released.mjs';
import { gridcade } from './tool.mjs';

const ask = (args, input) => gridcade(args, { input, preset: 'native' });
const linesOf = (text) => text.split(/\r?\n/).filter(Boolean);

/** `value` without the fields and warnings that `old` did not have, at any depth. */
function narrowed(value, old, field) {
  if (!(value instanceof Object && old instanceof Object)) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.keys(old).map((name) => [name, narrowed(value[name], old[name], name)]));
  if (field === 'warnings')
    return old.filter((warning) => value.some((each) => isDeepStrictEqual(narrowed(each, warning), warning)));
  return value.map((each, index) => narrowed(each, old[index]));
}

/** Scripts take columns by their place, so new ones go last. */
const cellsOf = (text, separator) => linesOf(text).map((line) => line.split(separator));

/** What separates the columns of the answer, if it is a table. */
function separatorOf(args) {
  if (args.includes('--separator')) return args[args.indexOf('--separator') + 1];
  if (args.includes('--csv')) return ',';
  if (args.includes('--table')) return '\t';
  return args[0] === 'check' ? ', ' : undefined;
}

function assertHolds(args, stdout, old) {
  const separator = separatorOf(args);
  if (old.startsWith('{')) {
    const [now, then] = [stdout, old].map((text) => linesOf(text).map((line) => JSON.parse(line)));
    assert.deepEqual(narrowed(now, then), then);
  } else if (separator) {
    const then = cellsOf(old, separator);
    const now = cellsOf(stdout, separator).map((cells, row) => cells.slice(0, then[row]?.length));
    assert.deepEqual(now, then);
  } else {
    assert.equal(stdout, old);
  }
}

for (const release of releases) {
  for (const [index, { args, stdin, status, stdout }] of releasedJson(`${release}/tool.json`).entries()) {
    test(`answer ${index + 1} of release ${release} holds: gridcade ${args.join(' ')}`, () => {
      const now = ask(args, stdin);
      assert.equal(now.status, status, now.stderr);
      assertHolds(args, now.stdout, stdout);
    });
  }

  for (const { name, fragment, text } of releasedJson(`${release}/links.json`).filter((link) => link.text)) {
    test(`a link of release ${release} holds a file that is accepted: ${name}`, () => {
      const [, sort, data] = fragment.match(/(map|replay)=(.*)/);
      assert.equal(inflateRawSync(Buffer.from(data, 'base64url')).toString(), text);
      const { status, stderr } = ask([sort === 'map' ? 'check' : 'verify', '-'], text);
      assert.equal(status, 0, stderr);
    });
  }
}
