/** Filled in by scripts/release.mjs: the release's name, and the digest of each of its files by address. Those of
 * `onUse` are kept only once the page has asked for them. */
declare const RELEASE: { name: string; files: Record<string, string>; onUse: string[] };
