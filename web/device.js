// What the user has told the browser, and what the browser can do for them: language, screen readers, full screen.

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Program} program */
export function watchPreferences(program) {
  calm.addEventListener('change', () => program._on_preferences());
  addEventListener('languagechange', () => program._on_preferences());
}

/**
 * @param {HTMLElement} screen
 * @returns {PageDevice}
 */
export function createDevice(screen) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById('announcer'));
  return {
    languages: () => navigator.languages.join(' ').toLowerCase(),
    setLanguage(code, canvasLabel) {
      document.documentElement.lang = code;
      screen.setAttribute('aria-label', canvasLabel);
    },
    sortsBefore: (one, other) => one.localeCompare(other, navigator.language, { numeric: true }) < 0,
    prefersCalm: () => calm.matches,
    announce(text) {
      // A reader speaks each paragraph that is added, so one that follows closely does not cut the last off.
      announcer.append(Object.assign(document.createElement('p'), { textContent: text }));
      if (announcer.children.length > 4) announcer.firstElementChild?.remove();
    },
    vibrate(duration, isGamepad) {
      // Safari has no vibration for phones, and Firefox none for gamepads.
      if (!isGamepad) return void navigator.vibrate?.(duration);
      for (const pad of navigator.getGamepads())
        pad?.vibrationActuator?.playEffect('dual-rumble', { duration, strongMagnitude: 0.5, weakMagnitude: 1 });
    },
    toggleFullScreen() {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => {});
    },
  };
}
