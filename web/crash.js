// Tells the player that the program has stopped, and offers what is left of their game.
import { readRow } from './database.js';
import { removeDialog } from './dialog.js';
import { download } from './files.js';
import { showProblem } from './status-overlay.js';

/** The game in progress as the program last stored it; see "Stored data" in docs/formats.md. */
async function storedReplay() {
  const field = async (/** @type {string} */ key, /** @type {RegExp} */ line) => (await readRow(key)).match(line)?.[1];
  const game = await field('current/page', /^game (.+)$/m);
  const id = await field(`current/${game}`, /^id (.+)$/m);
  return (await field(`body/game/${id}`, /^body\n(.*?\nend [^\n]*\n)/s)) ?? '';
}

/**
 * @param {Error} error
 * @param {string} rescued The replay, if the program could still give it.
 */
export async function showCrash(error, rescued) {
  removeDialog();
  const replay = rescued || (await storedReplay().catch(() => ''));
  /** @type {Parameters<typeof showProblem>[2]} */
  const choices = [['restart', () => location.reload()]];
  if (replay) choices.unshift(['saveReplay', () => download('gridcade-replay.txt', replay)]);
  showProblem(['crashed', rescued ? 'replayRescued' : replay ? 'replayStored' : 'replayLost'], error, choices);
}
