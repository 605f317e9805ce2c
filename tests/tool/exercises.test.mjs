// Checks each exercise as the page does, with the system's Python.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

const env = { ...process.env, PYTHONPATH: 'examples', PYTHONDONTWRITEBYTECODE: '1' };
const check = (file, folder) =>
  JSON.parse(
    execFileSync('build/native/check_exercise', [file.slice(0, 2), `python3 ${folder}/${file}`, '1'], { env }),
  );

for (const file of readdirSync('assets/exercises')) {
  test(`${file} is passed by its solution, and failed by its starting program`, () => {
    const solved = check(file, 'tests/exercises');
    assert.equal(`${solved.name}.py`, file.slice(3));
    assert.ok(solved.stars >= 2, JSON.stringify(solved));
    const started = check(file, 'assets/exercises');
    assert.ok(started.stars === 0 && started.games.every(({ failed }) => !failed), JSON.stringify(started));
  });
}
