// The two faces that the page carries, and the characters that each has.
import { readLanguages } from './languages.mjs';

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const onKeys = 'áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽäöüßçèàùñôľ§';

const messages = readLanguages().flatMap((language) => language.messages);
const inMessages = messages.map(({ english, forms }) => english + forms.join('')).join('');
const characters = `${ascii}${onKeys}←↑→↓×÷−–…·\u00a0${inMessages}`;

export const faces = [
  { file: 'web/Inter-Medium.woff2', characters },
  { file: 'web/Inter-ExtraBold.woff2', characters },
];
