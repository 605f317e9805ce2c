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
