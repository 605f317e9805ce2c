// The translations of web/words.js, for the page's script and its HTML.
import { english } from '../web/words.js';
import { readLanguages, translationsOf } from './languages.mjs';

/** @returns {PageLanguage[]} */
export const readPageLanguages = () =>
  readLanguages().map((language) => {
    const translations = translationsOf(language);
    const words = Object.entries(english).map(([word, text]) => [word, translations.get(text)?.[0] ?? text]);
    return { code: language.code, serves: language.serves, words: Object.fromEntries(words) };
  });
