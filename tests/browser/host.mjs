// A server of a test's own, whose files, headers and presence the test controls.
import { once } from 'node:events';
import { mkdtempSync, cpSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { scratch } from '../tool/tool.mjs';

/** Serves a copy of dist/ in each of the folders, outside the checkout, until the test ends. */
export async function host(test, { folders = ['school/games'], headers = () => ({}) } = {}) {
  const root = mkdtempSync(path.join(scratch, 'host-'));
  for (const folder of folders) cpSync('dist', path.join(root, folder), { recursive: true });
  const files = sirv(root, { dev: true, etag: true });
  const asked = new Set();
  const server = createServer((request, response) => {
    const file = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    asked.add(path.join(root, file));
    for (const [name, value] of Object.entries(headers(file))) response.setHeader(name, value);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  const url = `http://localhost:${server.address().port}/`;
  return { root, url, asked, stop, folder: path.join(root, folders[0] ?? ''), site: `${url}${folders[0]}/` };
}
