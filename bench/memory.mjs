// Both run in the page, and tell how far the program's heap has grown.

/** It must run before the page's own scripts. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiate;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
  const keeping = async (module, imports) => {
    const instance = await instantiate(module, imports);
    Object.assign(window, {
      memory: Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory),
    });
    return instance;
  };
  Object.assign(WebAssembly, { instantiate: keeping });
}

/** The heap's high-water mark, as fresh memory is all zeros. */
export function usedBytes() {
  return 4 * new Uint32Array(Reflect.get(window, 'memory').buffer).findLastIndex((word) => word !== 0);
}
