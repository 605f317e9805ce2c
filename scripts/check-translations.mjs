// Lists what is wrong with translations, and fails if anything is: check-translations.mjs TEMPLATE.pot FILE.po...
import { readLanguage, readPo } from './languages.mjs';

/** @import {Message} from './languages.mjs' */

/** @param {string} text */
const insertsOf = (text) => [...new Set(text.match(/{[^{}]*}|[{}]/g))].sort();

/**
 * @param {Message} source
 * @param {Message | undefined} message
 * @param {number} formCount
 */
function faultOf(source, message, formCount) {
  if (!message || message.forms.includes('')) return 'missing';
  if (message.isFuzzy) return 'fuzzy';
  if (message.plural !== source.plural) return 'stale';
  if (message.forms.length !== (source.plural ? formCount : 1)) return 'wrong number of forms';
  // The form for one may have a word in place of the number, if the English has.
  const allowed = [source.english, source.plural ?? source.english].map((text) => insertsOf(text).join());
  return message.forms.every((form) => allowed.includes(insertsOf(form).join())) ? undefined : 'inserts differ';
}

const [template, ...files] = process.argv.slice(2);
const sources = new Map(readPo(template).messages.map((message) => [message.english, message]));
const faults = [];
for (const { english, plural = '' } of sources.values()) {
  if (!insertsOf(english + plural).every((insert) => /^{\d}$/.test(insert)))
    faults.push(`In the sources: inserts must be numbered, from {0} to {9}: "${english}"`);
}
for (const file of files) {
  const { messages, formCount } = readLanguage(file);
  const translated = new Map(messages.map((message) => [message.english, message]));
  for (const [english, source] of sources) {
    const fault = faultOf(source, translated.get(english), formCount);
    if (fault) faults.push(`${file}: ${fault}: "${english}"`);
  }
  for (const english of translated.keys()) if (!sources.has(english)) faults.push(`${file}: stale: "${english}"`);
}
if (faults.length > 0) {
  console.error(`${faults.join('\n')}\nRun ./dev translations, and mend these. See docs/translating.md.`);
  process.exitCode = 1;
}
