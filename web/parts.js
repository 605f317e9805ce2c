// The parts of the page that not every visit needs. Each is a module of its own, whose address shell.html holds.

/**
 * @template {keyof PageParts} Name
 * @param {Name} name
 * @returns {Promise<PageParts[Name]>}
 */
export async function loadPart(name) {
  return import(/** @type {HTMLLinkElement} */ (document.getElementById(`part-${name}`)).href);
}

/**
 * As scripts/languages.mjs packs them. They are empty for English, and if they cannot be fetched.
 * @param {string} code
 */
export const loadTranslations = (code) =>
  loadPart(`language-${code}`).then(
    (part) => part.default,
    () => '',
  );

/** It is fetched first, since the browser would put its own error in place of the game. */
export async function openCode() {
  const { ok, statusText } = await fetch('code.html');
  if (!ok) throw new Error(statusText);
  location.assign('code.html');
}
