// Packs translations for the program, from the checkout's top folder: pack-phrasebook.mjs SOURCE.txt PACKED all|at-once
import { writeFileSync } from 'node:fs';
import { packPhrases, splitPhrasebook } from './phrasebook.mjs';

const [source, packed, which] = process.argv.slice(2);
const { atOnce, onDemand } = splitPhrasebook(source);
writeFileSync(packed, packPhrases(which === 'all' ? [...atOnce, ...onDemand] : atOnce));
