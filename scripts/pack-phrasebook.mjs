// Packs translations for the program, from the checkout's top folder: pack-phrasebook.mjs SOURCE.txt PACKED
import { writeFileSync } from 'node:fs';
import { packPhrases, readPhrasebook } from './phrasebook.mjs';

const [source, packed] = process.argv.slice(2);
writeFileSync(packed, packPhrases([...readPhrasebook(source)]));
