// Bundles a script or a style sheet of the site.
import { build } from 'esbuild';

/** @type {import('esbuild').BuildOptions} Not a module: it has to run even from disk, if only to say why the game cannot. */
export const classicScript = {
  format: 'iife',
  target: 'es2020', // older than the browsers that can play, so that more of the others can be told so
};
/** @type {import('esbuild').BuildOptions} */
export const module = { format: 'esm', target: 'es2022', charset: 'utf8' };

/** @type {(entry: string, options?: import('esbuild').BuildOptions) => Promise<string>} */
export async function bundle(entry, options) {
  const built = await build({
    ...options,
    entryPoints: [entry],
    write: false,
    bundle: true,
    minify: true,
    logLevel: 'warning',
  });
  return built.outputFiles[0].text;
}
