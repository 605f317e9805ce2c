// The build's check that shared code includes no game's header.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { scratch } from './tool.mjs';

/** Checks a tree of one file, which has one include. */
function check(file, header) {
  const sources = mkdtempSync(path.join(scratch, 'src-'));
  mkdirSync(path.join(sources, path.dirname(file)), { recursive: true });
  writeFileSync(path.join(sources, file), `// A file.\n#include ${header}\n`);
  const args = [`-DSOURCES=${sources}`, '-DGAMES=maze|mosaic', '-P', 'cmake/check_shared_code.cmake'];
  return spawnSync('cmake', args, { encoding: 'utf8' });
}

test("a game's header is refused in any shared folder, and the file is named", () => {
  for (const [file, header] of [
    ['replay/verifier.hpp', '"games/maze/rules.hpp"'],
    ['new_layer/part/file.cpp', '<view/mosaic/mosaic_view.hpp>'],
    ['presenters/maze_like.cpp', '"maze/presenter.hpp"'],
    ['catalog/tour.cpp', '"embedded/maze_files.hpp"'],
    ['cli/run.cpp', '"catalog/maze/kind.hpp"'],
  ]) {
    const { status, stderr } = check(file, header);
    assert.equal(status, 1, file);
    assert.ok(stderr.includes(file), stderr);
  }
});

test("a game's own folders may include its headers, and shared code may include shared headers", () => {
  for (const [file, header] of [
    ['presenters/maze/presenter.cpp', '"games/maze/rules.hpp"'],
    ['games/mosaic/part/file.hpp', '"games/mosaic/state.hpp"'],
    ['replay/verifier.hpp', '"catalog/game_kind.hpp"  // not games/maze/rules.hpp'],
  ]) {
    assert.equal(check(file, header).status, 0, file);
  }
});
