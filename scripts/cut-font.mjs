// Cuts the typeface down to the characters that the page draws: cut-font.mjs TEXT.ttf DISPLAY.ttf
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { faces } from './typeface.mjs';

for (const [index, { file, characters }] of faces.entries()) {
  const whole = await readFile(new URL(`../node_modules/inter-ui/${file}`, import.meta.url));
  const cut = await subsetFont(whole, characters, {
    targetFormat: 'sfnt',
    noLayoutClosure: true,
    // Dear ImGui neither hints nor kerns.
    noHinting: true,
    dropTables: ['GPOS', 'GSUB', 'GDEF'],
  });
  await writeFile(process.argv[2 + index], cut);
}
