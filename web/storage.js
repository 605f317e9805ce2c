// Local storage, which throws on any use when it is blocked, and on writing when it is full.

/**
 * @template T, F
 * @param {() => T} use
 * @param {F} fallback
 */
function attempt(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** @type {PageStorage} */
export const storage = {
  get: (key) => attempt(() => localStorage.getItem(key), null),
  set: (key, value) => attempt(() => (localStorage.setItem(key, value), true), false),
  remove: (key) => attempt(() => localStorage.removeItem(key), undefined),
  key: (index) => attempt(() => localStorage.key(index), null),
};
