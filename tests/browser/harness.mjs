// Opens the built site in Chromium, from a sub-folder, with its clock under the test's control.
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromiumForTests } from '../../scripts/chromium.mjs';
import { capture, driveClock, firstFrame, pass } from '../../scripts/driven-clock.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { gridcade } from '../tool/tool.mjs';

const server = await serve('.');
export const site = `${server.url}dist/`;
export const browser = await launchChromiumForTests();
const problems = [];

after(async () => {
  await browser.close();
  server.close();
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(problems.splice(0), []);
});

/** Runs in the page: notes which keys the page kept from the browser, and what it does with sound. */
function installSpies() {
  const spy = (window.spy = { prevented: {}, sounds: 0, bars: 0, started: [], audio: null });
  addEventListener('keydown', (event) => setTimeout(() => (spy.prevented[event.key] = event.defaultPrevented)), true);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      spy.audio = this;
    }
  };
  const start = AudioBufferSourceNode.prototype.start;
  // Only a bar of music may start in its middle.
  AudioBufferSourceNode.prototype.start = function (when, offset) {
    if (offset === undefined) spy.sounds++;
    else spy.bars++;
    spy.started.push({ pitch: this.playbackRate.value, when, seconds: this.buffer.duration });
    start.call(this, when, offset);
  };
}

/** Runs in the page. */
async function readRows(start) {
  const answer = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  const database = await answer(indexedDB.open('gridcade'));
  const range = IDBKeyRange.bound(start, `${start}~`);
  const rows = await answer(database.transaction('entries').objectStore('entries').getAll(range));
  database.close();
  return rows.map(({ key, value }) => [key, value]);
}

export class Game {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole('dialog');
  }

  static async at(page, fragment, address = site) {
    await page.goto(address + fragment);
    await firstFrame(page);
    await pass(page, 0.1);
    return new Game(page);
  }

  /** Another tab of the same profile. */
  async newTab(fragment = '') {
    return Game.at(await this.page.context().newPage(), fragment);
  }

  async reload() {
    await this.page.reload();
    await firstFrame(this.page);
    await this.ticks(5);
    return this.state();
  }

  replay() {
    return this.page.evaluate(() => window.gridcade.replay());
  }

  /** The database's rows whose keys start so, in order, as pairs. */
  stored(start = '') {
    return this.page.evaluate(readRows, start);
  }

  state() {
    return this.page.evaluate(() => window.gridcade.state());
  }

  /** Returns how many frames the page drew. */
  pass(seconds, hertz) {
    return pass(this.page, seconds, hertz);
  }

  ticks(count) {
    return this.pass(count / 60);
  }

  /** Presses a key, lets some ticks pass, and returns the state. */
  async press(key, ticks = 1) {
    await this.page.keyboard.press(key);
    await this.ticks(ticks);
    return this.state();
  }

  async click(x, y, ticks = 8) {
    await this.page.mouse.click(x, y);
    await this.ticks(ticks);
    return this.state();
  }

  async open(text, name = 'test.txt') {
    const outcome = await this.page.evaluate((args) => window.gridcade.open(...args), [text, name]);
    await this.ticks(15);
    return outcome;
  }

  /** Playwright starts to catch choosers some time after it is asked to, and one opened before that is lost. */
  async fileChooser(openIt) {
    const chooser = this.page.waitForEvent('filechooser');
    for (let round = 0; round < 3; round++) await this.state();
    await openIt();
    return chooser;
  }

  /** Presses each key in turn. */
  async keys(...keys) {
    for (const key of keys.flatMap((each) => each.split(' '))) await this.press(key, 2);
    return this.state();
  }

  /** Playwright does not wait for the page to get a wheel's event. */
  async wheel(pixels) {
    await this.page.evaluate(() => {
      window.spy.wheeled = new Promise((resolve) => addEventListener('wheel', () => resolve(), { once: true }));
    });
    await this.page.mouse.wheel(0, pixels);
    await this.page.evaluate(() => window.spy.wheeled);
  }

  /** What a screen reader has been told most recently. */
  spoken() {
    return this.page.textContent('#announcer');
  }

  /** The open dialog's heading, or null if there is none. */
  heading() {
    return this.page.evaluate(() => document.querySelector('dialog[open] h2')?.textContent ?? null);
  }

  /** A dialog's button, by its name or an item's title. An option is named as `Group: option`. */
  button(name) {
    const [label, group] = name.split(': ').reverse();
    if (group) return this.dialog.getByRole('group', { name: group }).getByRole('button', { name: label, exact: true });
    const titled = this.dialog.getByRole('button').filter({ has: this.page.getByText(label, { exact: true }) });
    return this.dialog.getByRole('button', { name: label, exact: true }).or(titled);
  }

  /** The middle of a dialog's button. */
  async placeOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Clicks a dialog's button. */
  async choose(name) {
    await this.button(name).click();
    await this.ticks(2);
    return this.state();
  }

  /** Waits for what the page does in the browser's own time. The condition runs in the page. */
  async until(condition, argument) {
    await this.page.waitForFunction(condition, argument, { polling: 20 });
    await this.ticks(1);
  }

  /** Real touch events: each step is the places of the fingers that are down. */
  async touch(...steps) {
    const devtools = await this.page.context().newCDPSession(this.page);
    for (const [index, places] of [...steps, []].entries()) {
      const type =
        places.length > (steps[index - 1]?.length ?? 0) ? 'touchStart' : places.length ? 'touchMove' : 'touchEnd';
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: places.map(([x, y], id) => ({ x, y, id })),
      });
      await this.ticks(1);
    }
    await this.ticks(8);
    return this.state();
  }

  /** Presses a key that copies, and returns what is on the clipboard then. */
  async copied(copy) {
    await copy();
    await this.page.waitForFunction(() => /copied/.test(document.getElementById('announcer').textContent), null, {
      polling: 20,
    });
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** A real key event from a keyboard of any layout. */
  async type(key, code, more = {}) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const windowsVirtualKeyCode = key.toUpperCase().charCodeAt(0);
    for (const type of ['rawKeyDown', 'keyUp']) {
      await devtools.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode, ...more });
    }
    await this.ticks(1);
    return this.state();
  }

  /** A headless page never really loses focus, so this event has to be made up. */
  blur() {
    return this.page.evaluate(() => dispatchEvent(new Event('blur')));
  }

  async prevented(key) {
    await this.page.waitForFunction((name) => name in window.spy.prevented, key, { polling: 10 });
    return this.page.evaluate((name) => window.spy.prevented[name], key);
  }

  async picture() {
    return PNG.sync.read(await capture(this.page));
  }

  /** The box around all pixels that pass the test, in CSS pixels. */
  async find(matches) {
    const { width, height, data } = await this.picture();
    const box = { left: Infinity, top: Infinity, right: -1, bottom: -1, count: 0 };
    const ratio = width / this.page.viewportSize().width;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (!matches(data[at], data[at + 1], data[at + 2], x / ratio, y / ratio)) continue;
        box.left = Math.min(box.left, x / ratio);
        box.right = Math.max(box.right, x / ratio);
        box.top = Math.min(box.top, y / ratio);
        box.bottom = Math.max(box.bottom, y / ratio);
        box.count++;
      }
    }
    return { ...box, x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  }
}

/** `sites` are the only places that the page may ask anything of. */
export async function newPage({ width = 800, height = 600, sites = [site], ...options } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, serviceWorkers: 'block', ...options });
  await driveClock(context);
  await context.addInitScript(installSpies);
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('request', (request) => {
    if (!sites.some((each) => request.url().startsWith(each))) problems.push(`asked for ${request.url()}`);
  });
  context.on(
    'console',
    (message) => /INVALID_|shader|Untranslated/i.test(message.text()) && problems.push(message.text()),
  );
  return context.newPage();
}

export async function open(fragment = '#seed=1', options = {}) {
  return Game.at(await newPage(options), fragment);
}

/** For a page that was opened with `#seed=1`. */
export async function assertPlays(game) {
  const state = await game.press('ArrowLeft', 60);
  assert.deepEqual(withoutPageFields(state), native('arcade --seed 1 --inputs - --ticks 60', '0 left')[0]);
}

/** Waits until the service worker of the page's folder has the release and has taken over. */
export function keptForOffline(page) {
  const isKept = () => navigator.serviceWorker.controller?.scriptURL === new URL('worker.js', location).href;
  return page.waitForFunction(isKept, null, { polling: 20 });
}

/** The states that the tool gives for these flags and commands. */
export function native(flags, input = '') {
  return gridcade(`run ${flags}`, { input, preset: 'native' }).lines;
}

/** A state without the members that only the page has. */
export function withoutPageFields(state) {
  return Object.fromEntries(
    Object.entries(state).filter(
      ([name]) => !['paused', 'seed', 'watching', 'practice', 'lead', 'draft'].includes(name),
    ),
  );
}

export const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
