// The code of the dialogs that a player opens is a second WebAssembly file, which a visit needs only at the first one.

/** A file beside the page or, in the one-file page, a data URL. */
const address = /** @type {HTMLLinkElement} */ (document.getElementById('dialogs')).href;

/** These hold its functions' places in the program's table until it has been loaded. */
export const placeholders = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error('Code was called before it had been loaded');
    },
  },
);

/**
 * Returns whether it worked.
 * @param {WebAssembly.Instance} program
 */
export async function loadDialogs(program) {
  try {
    const response = await fetch(address);
    await WebAssembly.instantiate(await response.arrayBuffer(), { primary: program.exports });
    return true;
  } catch {
    return false;
  }
}
