// Serves dist/ until interrupted, and opens a browser where there is one.
import { spawn } from 'node:child_process';
import { serve } from './static-server.mjs';

// One port for every run keeps what the browser has stored for the page; any other will do if it is taken.
const { url } = await serve('dist', Number(process.env.PORT ?? 8080)).catch(() => serve('dist'));
console.log(`Gridcade is at ${url} (Ctrl+C stops it)`);

const isMac = process.platform === 'darwin';
if (isMac || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
  spawn(isMac ? 'open' : 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}
