// Times visits over throttled links, beside the baseline page in the same run: medians of five.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../scripts/chromium.mjs';

const links = { school: { megabits: 10, latency: 40 }, slow: { megabits: 1.6, latency: 150 } };
/** @type {Record<string, string>} */
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };
const runs = Number(process.env.BENCH_RUNS ?? 5);

/** @type {Map<string, Buffer>} */
const packed = new Map();
const server = createServer((request, response) => {
  const file = path.join('.', new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html'));
  try {
    packed.set(file, packed.get(file) ?? gzipSync(readFileSync(file), { level: 9 }));
    response
      .writeHead(200, { 'Content-Type': types[path.extname(file)] ?? 'text/plain', 'Content-Encoding': 'gzip' })
      .end(packed.get(file));
  } catch {
    response.writeHead(404).end();
  }
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://localhost:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;

/** Runs in the page: notes the baseline's first draw, and when `window.gridcade` appears. */
function noteTimes() {
  const note = () => Reflect.has(window, 'readyMs') || Object.assign(window, { readyMs: performance.now() });
  if (location.pathname.includes('baseline')) {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...rectangle) {
      note();
      fillRect.apply(this, rectangle);
    };
  }
  Object.defineProperty(window, 'gridcade', {
    configurable: true,
    set(value) {
      Object.defineProperty(window, 'gridcade', { value });
      note();
    },
  });
}

/**
 * @param {string} address
 * @param {typeof links.school} link
 * @param {boolean} isReturn Then an earlier visit has left a game and the service worker.
 */
async function visit(address, { megabits, latency }, isReturn) {
  const browser = await launchChromium();
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: isReturn ? 'allow' : 'block',
  });
  await context.addInitScript(noteTimes);
  if (isReturn) {
    const earlier = await context.newPage();
    await earlier.goto(origin + address);
    await earlier.waitForFunction(() => window.gridcade && navigator.serviceWorker.controller);
    for (const key of ['ArrowLeft', 'Space']) await earlier.keyboard.press(key, { delay: 500 });
    await earlier.close();
  }
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: megabits * 125_000,
    uploadThroughput: -1,
  });
  await page.waitForTimeout(1000); // the browser's own start must not count
  await page.goto(origin + address, { waitUntil: 'commit' });
  await page.waitForFunction(() => Reflect.has(window, 'readyMs'), null, { polling: 200 });
  const times = await page.evaluate(() => ({
    painted: performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN,
    ready: Number(Reflect.get(window, 'readyMs')),
  }));
  await browser.close();
  return times;
}

/** @type {(...trial: Parameters<typeof visit>) => ReturnType<typeof visit>} */
async function median(...trial) {
  /** @type {Awaited<ReturnType<typeof visit>>[]} */
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await visit(...trial));
  const of = (/** @type {'painted' | 'ready'} */ key) => all.map((each) => each[key]).sort((a, b) => a - b)[runs >> 1];
  return { painted: of('painted'), ready: of('ready') };
}

await visit('dist/', links.school, false); // it compresses the files
for (const [name, link] of Object.entries(links)) {
  const { ready: baseline } = await median('bench/baseline/', link, false);
  /** @type {(what: string, ms: number) => void} */
  const print = (what, ms) =>
    console.log(`  ${`${what}:`.padEnd(32)} ${(ms / baseline).toFixed(1)} x (${ms.toFixed(0)} ms)`);
  console.log(`On the ${name} link, the baseline first draws after ${baseline.toFixed(0)} ms.`);
  const plain = await median('dist/', link, false);
  print('the board is on the screen', plain.painted);
  print('PacMan is ready', plain.ready);
  if (link !== links.school) continue;
  for (const game of ['maze', 'mosaic'])
    print(`${game} is ready`, (await median(`dist/#game=${game}`, link, false)).ready);
  print('a return visit is ready', (await median('dist/', link, true)).ready);
}
server.close();
