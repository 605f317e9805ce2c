// Local and session storage, which throw on any use when they are blocked, and on writing when they are full.

/**
 * @template T
 * @param {number} area As `BrowserStorage::Area`.
 * @param {(storage: Storage) => T} use
 */
function attempt(area, use) {
  try {
    return use(area === 0 ? localStorage : sessionStorage);
  } catch {
    return null;
  }
}

/** @type {PageStorage} */
export const storage = {
  get: (area, key) => attempt(area, (kept) => kept.getItem(key)),
  set: (area, key, value) => attempt(area, (kept) => kept.setItem(key, value)),
  remove: (area, key) => attempt(area, (kept) => kept.removeItem(key)),
  key: (area, index) => attempt(area, (kept) => kept.key(index)),
};
