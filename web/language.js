// The page's own words in the user's language.

/** @import {Word} from './words.js' */

/**
 * The first of the user's languages that is served, or else English, as `preferred_language` in the program.
 * @param {readonly string[]} preferred Tags such as `cs-CZ`.
 * @param {PageLanguage[]} languages
 */
export function chooseLanguage(preferred, languages) {
  const served = preferred
    .flatMap((tag) => [tag, tag.split('-')[0]])
    .map((tag) => languages.find(({ serves }) => serves.includes(tag.toLowerCase())));
  return (served.find(Boolean) ?? languages[0]).code;
}

/** @param {Word} word */
export function say(word) {
  return (LANGUAGES.find(({ code }) => code === document.documentElement.lang) ?? LANGUAGES[0]).words[word];
}
