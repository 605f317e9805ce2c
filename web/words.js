// All that the page says by itself, without the program. The build also reads this, to fill in shell.html.

/**
 * Marks a text for xgettext.
 * @param {string} text
 */
const N_ = (text) => text;

export const english = {
  loading: N_('Loading…'),
  canvas: N_('The game. Arrow keys move, Space pauses.'),
  drop: N_('Drop a map or a replay to open it'),
  licences: N_('Licences'),
  noJavaScript: N_('Gridcade needs JavaScript. Turn it on.'),
  noWebAssembly: N_('Gridcade needs WebAssembly, which this browser lacks or has turned off. Try a current browser.'),
  oldBrowser: N_('Gridcade needs Safari 16.4, Chrome 109, Firefox 115 or newer. Update an older browser.'),
  tapForSound: N_('Tap once to turn the sound on.'),
  fromDisk: N_(
    'This page does not play from a disk. Open the one-file page, gridcade.html, instead (./dev package makes it), or put this folder on any web server.',
  ),
  notLoaded: N_('Gridcade could not be loaded. Check the connection and reload the page.'),
  retry: N_('Try again'),
  startAfresh: N_('Start afresh'),
  crashed: N_('Gridcade has stopped because of a fault of its own.'),
  replayRescued: N_('You can save the replay up to this moment.'),
  replayStored: N_('You can save the replay up to when the game was last stored.'),
  replayLost: N_('There is no replay to save.'),
  saveReplay: N_('Save the replay'),
  restart: N_('Start again'),
};

/** @typedef {keyof typeof english} Word */
