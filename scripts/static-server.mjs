// A static file server on this machine alone, for `./dev play`, the tests and the benchmarks.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://localhost:${address.port}/`, close: () => server.close().closeAllConnections() };
}
