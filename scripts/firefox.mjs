// Starts the stock Firefox that ./dev found. Playwright drives only its own patched one, so this takes Puppeteer.
import { launch } from 'puppeteer-core';

const preferences = {
  // Also on a driver that Firefox does not know.
  'webgl.force-enabled': true,
  // Nothing but the page under test is ever contacted. Puppeteer turns off updates, telemetry and the like.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'intl.accept_languages': 'en',
};

/** WebGL from Mesa, which needs neither a GPU nor a display this way. */
const graphics = process.platform === 'linux' ? { MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' } : {};

/** @param {Record<string, unknown>} morePreferences */
export function launchFirefox(morePreferences = {}) {
  if (!process.env.FIREFOX) throw new Error("Run this through ./dev, or set FIREFOX to the browser's path.");
  return launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { ...preferences, ...morePreferences },
    env: { ...process.env, ...graphics },
  });
}
