// The dialogs that a player opens have a second WebAssembly file and a second script, which a visit needs only at the
// first one.

/**
 * A file beside the page or, in the one-file page, a data URL.
 * @param {string} id
 */
const addressOf = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

/** Unlike an import, this can be tried again after a failure. */
const loadScript = () =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('script'), { src: addressOf('classroom'), onload, onerror }),
    ),
  );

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
 * Returns the translations that came with the code, or nothing if it has failed.
 * @param {WebAssembly.Instance} program
 */
export async function loadDialogs(program) {
  try {
    const [response] = await Promise.all([fetch(addressOf('dialogs')), loadScript()]);
    await WebAssembly.instantiate(await response.arrayBuffer(), { primary: program.exports });
    return window.gridcadeClassroom?.phrases;
  } catch {
    return undefined;
  }
}
