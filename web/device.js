// What the user has told the browser, and what the browser can do for them: language, screen readers, full screen.

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Program} program */
export function watchPreferences(program) {
  calm.addEventListener('change', () => program._on_preferences());
  addEventListener('languagechange', () => program._on_preferences());
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {PageDevice}
 */
export function createDevice(canvas) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById('announcer'));
  return {
    languages: () => navigator.languages.join(' ').toLowerCase(),
    setLanguage(code, canvasLabel) {
      document.documentElement.lang = code;
      canvas.setAttribute('aria-label', canvasLabel);
    },
    prefersCalm: () => calm.matches,
    announce(text) {
      // A reader speaks each paragraph that is added, so one that follows closely does not cut the last off.
      announcer.append(Object.assign(document.createElement('p'), { textContent: text }));
      if (announcer.children.length > 4) announcer.firstElementChild?.remove();
    },
    toggleFullScreen() {
      // It is refused in a frame that does not allow it, and missing on iPhones.
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.();
      change?.catch(() => {});
    },
  };
}
