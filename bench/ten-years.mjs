// An export of ten years' play. It is in the first release's format, which never changes.
import { execFileSync } from 'node:child_process';

export const gameCount = 3 * 3653;
export const mapCount = 1000;
/** Playing every game would take a quarter of an hour, so these few come round again under other records. */
const playedCount = 40;
const dayMs = 24 * 60 * 60 * 1000;
const firstDayMs = Date.parse('2016-01-01');

/** @type {(args: string, input?: string) => string} */
const tool = (args, input) => execFileSync('build/native/gridcade', args.split(' '), { encoding: 'utf8', input });
/** @param {number} number */
const keyOf = (number) => (number + 1).toString(16).padStart(16, '0');

/**
 * @param {string} name
 * @param {Record<string, string | number>} fields
 * @param {string} body
 */
function entry(name, fields, body = '') {
  const lines = [...Object.entries(fields).map((field) => field.join(' ')), 'body', ...body.split('\n').slice(0, -1)];
  return `entry ${name}\n${lines.map((line) => `|${line}\n`).join('')}`;
}

/**
 * Always PacMan's, as its replays are the longest.
 * @param {number} day
 */
function playDaily(day) {
  const date = new Date(firstDayMs + day * dayMs).toISOString().slice(0, 10);
  const replay = tool(`run arcade --daily ${date} --bot smart --record -`);
  const { game, score, status, tick } = JSON.parse(tool('verify -', replay));
  return { replay, fields: { game, result: score, status, ticks: tick, title: `Daily game ${date}` } };
}

/** Gives the file's text in parts. */
export function* tenYears() {
  yield 'Gridcade data 1\n';
  const played = Array.from({ length: playedCount }, (_, day) => playDaily(day));
  for (let index = 0; index < gameCount; index++) {
    const { replay, fields } = played[index % playedCount];
    const record = keyOf(index);
    yield entry(`best/${record}`, { ...fields, record, time: firstDayMs + (index * dayMs) / 3 }, replay);
    yield entry(`attempts/${record}`, { count: 1 });
  }
  for (let index = 0; index < mapCount; index++) {
    const game = index % 2 ? 'maze' : 'arcade';
    const fields = { game, time: firstDayMs + index * dayMs, title: `Map ${index + 1}` };
    yield entry(`map/${keyOf(index)}`, fields, tool(`generate ${game} --seed ${index}`));
  }
  yield 'end\n';
}
