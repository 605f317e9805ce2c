// All that the page says by itself, outside the canvas. The build also reads this, to fill in shell.html.

const en = {
  loading: 'Loading…',
  canvas: 'The game. Arrow keys move, Space pauses.',
  drop: 'Drop a map or a replay to open it',
  licences: 'Licences',
  noJavaScript: 'Gridcade needs JavaScript. Turn it on.',
  noWebAssembly: 'Gridcade needs WebAssembly, which this browser lacks or has turned off. Try a current browser.',
  oldBrowser: 'Gridcade needs Safari 16.4, Chrome 109, Firefox 115 or newer. Update an older browser.',
  tapForSound: 'Tap once to turn the sound on.',
  fromDisk:
    'This page does not play from a disk. Open the one-file page, gridcade.html, instead (./dev package makes it), or put this folder on any web server.',
  notLoaded: 'Gridcade could not be loaded. Check the connection and reload the page.',
  retry: 'Try again',
  startAfresh: 'Start afresh',
  crashed: 'Gridcade has stopped because of a fault of its own.',
  replayRescued: 'You can save the replay up to this moment.',
  replayStored: 'You can save the replay up to when the game was last stored.',
  replayLost: 'There is no replay to save.',
  saveReplay: 'Save the replay',
  restart: 'Start again',
};

/** @type {typeof en} */
const cs = {
  loading: 'Načítání…',
  canvas: 'Hra. Šipkami se pohybuješ, mezerníkem hru pozastavíš.',
  drop: 'Přetažením sem otevřeš mapu nebo záznam',
  licences: 'Licence',
  noJavaScript: 'Gridcade potřebuje JavaScript. Zapni ho.',
  noWebAssembly: 'Gridcade potřebuje WebAssembly, které tento prohlížeč nemá nebo je vypnuté. Zkus novější prohlížeč.',
  oldBrowser: 'Gridcade potřebuje aspoň Safari 16.4, Chrome 109 nebo Firefox 115. Starší prohlížeč aktualizuj.',
  tapForSound: 'Zvuk zapneš jedním klepnutím.',
  fromDisk:
    'Tuto stránku nelze hrát z disku. Otevři místo ní stránku v jediném souboru, gridcade.html (vytvoří ji ./dev package), nebo tuto složku nahraj na libovolný webový server.',
  notLoaded: 'Gridcade se nepodařilo načíst. Zkontroluj připojení a načti stránku znovu.',
  retry: 'Zkusit znovu',
  startAfresh: 'Začít od začátku',
  crashed: 'Hra se zastavila kvůli chybě v programu.',
  replayRescued: 'Můžeš si uložit záznam až do této chvíle.',
  replayStored: 'Můžeš si uložit záznam do chvíle, kdy se hra naposledy uložila.',
  replayLost: 'Není žádný záznam, který by šel uložit.',
  saveReplay: 'Uložit záznam',
  restart: 'Spustit znovu',
};

/** @typedef {keyof typeof en} Word */

export const words = { en, cs };

/**
 * The first of the user's languages that we can serve. Slovaks read Czech.
 * @param {readonly string[]} preferred Tags such as `cs-CZ`.
 */
export function chooseLanguage(preferred) {
  const known = preferred.find((tag) => /^(cs|sk|en)(-|$)/i.test(tag)) ?? 'en';
  return /^en/i.test(known) ? 'en' : 'cs';
}

/** @param {Word} word */
export function say(word) {
  return (document.documentElement.lang === 'cs' ? cs : en)[word];
}
