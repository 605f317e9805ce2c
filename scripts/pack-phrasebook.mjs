// Writes translations as the program looks them up: pack-phrasebook.mjs SOURCE.txt PACKED
import { writeFileSync } from 'node:fs';
import { keyOf, readPhrasebook } from './phrasebook.mjs';

const phrases = readPhrasebook(process.argv[2]);
if (new Set([...phrases.keys()].map(keyOf)).size < phrases.size)
  throw new Error('Two phrases share a hash. Reword one.');
writeFileSync(
  process.argv[3],
  [...phrases].map(([english, translation]) => `\n${keyOf(english)}${translation}`).join(''),
);
