// Runs the native tool for tests.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const scratch = mkdtempSync(path.join(tmpdir(), 'gridcade-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, content) {
  const file = path.join(scratch, name);
  writeFileSync(file, content);
  return file;
}

/** `args` is a list, or words with spaces between them. `caps` are flags of ulimit, such as `-t 10`. */
export function gridcade(args, { input = '', preset = 'sanitize', caps = [] } = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const shell = ['sh', '-c', `${caps.map((cap) => `ulimit ${cap} && `).join('')}exec "$@"`, 'sh'];
  const [program, ...rest] = [...(caps.length > 0 ? shell : []), `build/${preset}/gridcade`, ...words];
  const { status, stdout, stderr } = spawnSync(program, rest, {
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return {
    status,
    stdout,
    stderr,
    get lines() {
      return stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    },
  };
}
