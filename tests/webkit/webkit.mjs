// WebKitGTK on a display of its own. WebDriver only looks: keys and clicks come from X, as a user's do, because WebKit
// takes nothing else for a gesture.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** Tries until the attempt gives something true, and returns that. */
export async function eventually(attempt, what = String(attempt)) {
  for (let tries = 0; tries < 400; tries++) {
    const result = await attempt();
    if (result) return result;
    await sleep(50);
  }
  throw new Error(`It never happened: ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1000x800x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const home = mkdtempSync(`${tmpdir()}/gridcade-webkit-`);
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number((await once(xvfb.stdout, 'data'))[0])}` };
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, xvfb].forEach((child) => child.kill());
  process.on('exit', stop);

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await eventually(() => call('GET', '/status').catch(() => false));
  const [binary] = globSync('/usr/{lib/*,libexec}/webkit2gtk-*/MiniBrowser');
  const { sessionId } = await call('POST', '/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
  });
  const command = (path, body) => call('POST', `/session/${sessionId}/${path}`, body);
  const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env });
  const evaluate = (script, ...args) => command('execute/sync', { script: `return (${script})(...arguments)`, args });
  const until = (condition, ...args) => eventually(() => evaluate(condition, ...args), String(condition));
  /** Of the page's top left corner, on the display. */
  let corner;

  return {
    evaluate,
    until,
    press: (key) => xdotool('key', key),

    async open(url) {
      await command('url', { url: 'about:blank' });
      await command('url', { url });
      await until(() => 'gridcade' in window);
      // With no window manager, the keys go to the window under the pointer.
      await evaluate(() => addEventListener('pointermove', (event) => (window.at = [event.clientX, event.clientY])));
      const [x, y] = await eventually(() => {
        xdotool('mousemove', 390, 300, 'mousemove', 400, 300, 'sleep', 0.1);
        return evaluate(() => window.at);
      });
      corner = [400 - x, 300 - y];
    },

    /** A dialog's button that starts with this text. */
    async click(text) {
      const [x, y] = await until((start) => {
        const button = [...document.querySelectorAll('dialog[open] button')].find((each) =>
          each.textContent.startsWith(start),
        );
        button?.scrollIntoView({ block: 'center' });
        const box = button?.getBoundingClientRect();
        return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      }, text);
      xdotool('mousemove', corner[0] + x, corner[1] + y, 'click', 1);
    },

    /** Under WebDriver, WebKit shows no chooser, and is given the file like this. */
    async giveFile(selector, path) {
      const [id] = Object.values(await command('element', { using: 'css selector', value: selector }));
      await command(`element/${id}/value`, { text: path });
    },

    screenshot: async () => Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),

    async close() {
      await call('DELETE', `/session/${sessionId}`).finally(stop);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
