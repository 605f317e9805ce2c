// Tells the player that the program has stopped, and offers what is left of their game.
import { showProblem } from './curtain.js';
import { download } from './files.js';
import { storage } from './storage.js';

/** The game in progress as the program last stored it; see "Stored data" in docs/formats.md. */
function storedReplay() {
  const game = storage.get('gridcade/visit')?.match(/^game (.+)$/m)?.[1];
  return storage.get(`gridcade/playing/${game}`)?.match(/^body\n(.*)/ms)?.[1] ?? '';
}

/**
 * @param {Error} error
 * @param {string} rescued The replay, if the program could still give it.
 */
export function showCrash(error, rescued) {
  const replay = rescued || storedReplay();
  /** @type {Parameters<typeof showProblem>[2]} */
  const choices = [['restart', () => location.reload()]];
  if (replay) choices.unshift(['saveReplay', () => download('gridcade-replay.txt', replay)]);
  showProblem(['crashed', rescued ? 'replayRescued' : replay ? 'replayStored' : 'replayLost'], error, choices);
}
