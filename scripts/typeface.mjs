// The two faces that the page carries, and the characters that each has.
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const czech = 'áčďéěíňóřšťúůýž';

export const faces = [
  {
    file: 'web/Inter-SemiBold.woff2',
    characters: `${ascii}${czech}${czech.toUpperCase()}äöüßçèàùñôľ§←↑→↓×÷−–…·\u00a0`,
  },
  {
    file: 'display/InterDisplay-ExtraBold.woff2',
    characters: `ABCDEFGHIJKLMNOPQRSTUVWXYZ${czech.toUpperCase()}0123456789 !?'.,:/+-~×÷·−=()k\u00a0`,
  },
];
