// An abort or a trap leaves the program's memory half changed. It must not run on, least of all to store that.

/**
 * Stands in every way into the program, and closes them all at the first error that comes out of it.
 * @param {(error: Error) => void} onCrash
 */
export function createCrashGuard(onCrash) {
  let crashed = false;
  let bypassed = false;

  /** @param {Function} call */
  function protect(call) {
    return (/** @type {unknown[]} */ ...args) => {
      if (crashed && !bypassed) return 0;
      try {
        return call(...args);
      } catch (error) {
        // Emscripten also throws to leave main(), but never an Error.
        if (error instanceof Error && !crashed) {
          crashed = true;
          queueMicrotask(() => onCrash(error)); // once the program is off the stack
        }
        throw error;
      }
    };
  }

  /** @param {WebAssembly.ExportValue} value */
  function protectExport(value) {
    // Callbacks, such as the one for each frame, are found through the table.
    if (value instanceof WebAssembly.Table) return { get: (/** @type {number} */ index) => protect(value.get(index)) };
    return typeof value === 'function' ? protect(value) : value;
  }

  return {
    hasCrashed: () => crashed,

    /**
     * @param {WebAssembly.Instance} instance
     * @returns {WebAssembly.Instance}
     */
    wrap(instance) {
      const entries = Object.entries(instance.exports).map(([name, value]) => [name, protectExport(value)]);
      return { exports: Object.fromEntries(entries) };
    },

    /**
     * Risks a last question to the broken program. The answer is empty if that fails too.
     * @param {() => string} ask
     */
    bypass(ask) {
      bypassed = true;
      try {
        return ask();
      } catch {
        return '';
      } finally {
        bypassed = false;
      }
    },
  };
}
