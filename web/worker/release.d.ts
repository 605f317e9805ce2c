/** Filled in by scripts/release.mjs: the release's name, and the digest of each of its files by address. */
declare const RELEASE: { name: string; files: Record<string, string> };
