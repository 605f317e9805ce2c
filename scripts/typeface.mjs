// The two faces that the page carries, and the characters that each has.
import { readLanguages } from './languages.mjs';

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const onKeys = 'áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽäöüßçèàùñôľ§';

const messages = readLanguages().flatMap((language) => language.messages);
const headings = messages.filter(({ english }) => /[A-Z]{3}/.test(english) && !/[a-z]/.test(english));
/** @param {import('./languages.mjs').Message[]} some */
const textOf = (some) => some.map(({ english, forms }) => english + forms.join('')).join('');

export const faces = [
  {
    file: 'web/Inter-SemiBold.woff2',
    characters: `${ascii}${onKeys}←↑→↓×÷−–…·\u00a0${textOf(messages)}`,
  },
  {
    file: 'display/InterDisplay-ExtraBold.woff2',
    characters: `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !?'.,:/+-~×÷·−=()k\u00a0${textOf(headings)}`,
  },
];
