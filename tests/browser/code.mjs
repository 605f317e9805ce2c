// What a student does in Code's pane.
import { firstFrame } from '../../scripts/driven-clock.mjs';
import { Game, newPage, site } from './harness.mjs';

export class Coder extends Game {
  /** It waits until Python has started, or has failed to. */
  static async in(page) {
    await page.waitForURL(/code\.html/);
    await firstFrame(page);
    const coder = new Coder(page);
    await coder.idle();
    return coder;
  }

  static async open(fragment = '', { address = site, ...options } = {}) {
    const page = await newPage({ width: 1280, height: 720, sites: [address, 'blob:', 'data:'], ...options });
    await page.goto(`${address}code.html${fragment}`);
    return Coder.in(page);
  }

  async idle() {
    await this.ticks(2);
    const isIdle = () => window.clock.pass(1 / 60, 60) >= 0 && !document.querySelector('.pane-progress label');
    await this.page.waitForFunction(isIdle, null, { polling: 50, timeout: 180_000 });
    await this.ticks(2);
  }

  async push(name) {
    await this.page.locator('aside').getByRole('button', { name }).first().click();
    await this.idle();
  }

  async write(text) {
    await this.page.locator('.cm-content').click();
    await this.page.keyboard.press('Control+a');
    await this.page.keyboard.insertText(text);
    await this.ticks(2);
  }

  /** Returns the message. */
  async run(text) {
    if (text) await this.write(text);
    await this.push(/^Run$/);
    return this.part('messages');
  }

  part(name) {
    return this.page.locator(`.pane-${name}`).innerText();
  }

  async text() {
    return (await this.page.locator('.cm-line').allTextContents()).join('\n');
  }
}
