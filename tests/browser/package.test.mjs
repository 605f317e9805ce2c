// What `./dev package` has made, used as its receiver would, outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratch } from '../tool/tool.mjs';
import { assertPlays, Game, native, newPage } from './harness.mjs';
import { host } from './host.mjs';

const unpack = (archive, cwd) => execFileSync('cmake', ['-E', 'tar', 'xf', path.resolve('build', archive)], { cwd });

function assertToolWorks(prefix) {
  const flags = 'maze --seed 3 --bot smart';
  const output = execFileSync(`${prefix}/bin/gridcade`, ['run', ...flags.split(' ')], { cwd: scratch, env: {} });
  assert.deepEqual(JSON.parse(output), native(flags)[0]);
  assert.match(readFileSync(`${prefix}/share/doc/gridcade/LICENSE`, 'utf8'), /Gridcade authors/);
  assert.match(readFileSync(`${prefix}/share/doc/gridcade/NOTICES.txt`, 'utf8'), /CLI11/);
}

test("the site's archive plays", async (t) => {
  const { root, url } = await host(t, { folders: [] });
  unpack('gridcade-site.zip', root);
  await assertPlays(await Game.at(await newPage({ sites: [url] }), '#seed=1', `${url}gridcade-site/`));
});

test('the one-file page plays from a disk, alone, and has the licences in it', async () => {
  const file = path.join(scratch, 'hra pro třídu.html');
  copyFileSync('build/gridcade.html', file);
  const { href } = pathToFileURL(file);
  const page = await newPage({ sites: [href], offline: true });
  await assertPlays(await Game.at(page, '#seed=1', href));
  const [download] = await Promise.all([page.waitForEvent('download'), page.press('#licences', 'Enter')]);
  assert.equal(readFileSync(await download.path(), 'utf8'), readFileSync('dist/NOTICES.txt', 'utf8'));
});

test("the one-file page copies a link without the sender's folders, and says what to do with it", async () => {
  const { href } = pathToFileURL('build/gridcade.html');
  const game = await Game.at(
    await newPage({ sites: [href], permissions: ['clipboard-read', 'clipboard-write'] }),
    '',
    href,
  );
  assert.match(await game.copied(() => game.press('c')), /^#at=0&replay=[\w-]+$/);
  assert.match(await game.page.textContent('#toast'), /This page is a file/);
});

test("the tool's archive runs", () => {
  const archive = readdirSync('build').find((name) => /^gridcade-tool-.*\.tar\.gz$/.test(name));
  unpack(archive, scratch);
  const folder = path.join(scratch, path.basename(archive, '.tar.gz'));
  assertToolWorks(folder);
  // The guide's commands work from the archive alone.
  const commands = readFileSync('docs/agents.md', 'utf8').match(/(?<=^ *)bin\/gridcade .*/gm);
  const outputs = commands.map((command) => execSync(command, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }));
  assert.equal(JSON.parse(outputs[0]).status, 'won');
  assert.deepEqual(
    outputs.map((output) => output.trim().split('\n').length),
    [1, 10, 3],
  );
});

test('cmake --install installs the tool', () => {
  const prefix = path.join(scratch, 'installed');
  execFileSync('cmake', ['--install', 'build/native', '--prefix', prefix]);
  assertToolWorks(prefix);
});

test('the one-file page says that it has no Python', async () => {
  const { href } = pathToFileURL('build/gridcade.html');
  const game = await Game.at(await newPage({ sites: [href] }), '', href);
  await game.keys('Escape');
  await game.choose('Code');
  assert.match(await game.page.textContent('#toast'), /no Python/);
});
