// Starts the Chromium that ./dev found, for the tests, the benchmarks and the screenshots.
import { chromium } from 'playwright-core';

/** Chromium heeds only the last such list, so this one repeats what matters here of Playwright's. */
const disabledFeatures = [
  // These would start two more processes with each window, and double the cost of opening a page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Playwright's.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

const flags = [
  `--disable-features=${disabledFeatures}`,
  // WebGL in software, for machines with no GPU.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-accelerated-2d-canvas',
  // Nothing but the page under test is ever contacted.
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost',
];

function executablePath() {
  if (!process.env.CHROMIUM) throw new Error("Run this through ./dev, or set CHROMIUM to the browser's path.");
  return process.env.CHROMIUM;
}

/** @param {string[]} moreFlags */
export function launchChromium(moreFlags = []) {
  return chromium.launch({ executablePath: executablePath(), args: [...flags, ...moreFlags] });
}

/** The headless shell, if it is installed. It builds no window around a page, so the tests take a third less time. */
export function launchChromiumForTests() {
  const shell = process.env.CHROMIUM_HEADLESS_SHELL;
  // The shell lacks the signal handler that turns WebAssembly's bad addresses into traps, and would crash instead.
  const args = [...flags, '--js-flags=--wasm-enforce-bounds-checks'];
  return shell ? chromium.launch({ executablePath: shell, args }) : launchChromium();
}

/** @param {string} folder Where the profile is kept. */
export function launchChromiumWithProfile(folder) {
  return chromium.launchPersistentContext(folder, { executablePath: executablePath(), args: flags });
}
