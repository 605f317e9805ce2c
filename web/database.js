// IndexedDB, as one ordered table of texts. The program decides all that is read and written; see store/database.hpp.
import { openDB } from 'idb';
import { withTexts } from './texts.js';

/** @import {IDBPDatabase, IDBPTransaction} from 'idb' */
/** @typedef {{entries: {key: string, value: {key: string, value: string}}}} Schema */

const name = 'gridcade';
const table = 'entries';
/** Some browsers never answer a request to open. Play must not wait for that. */
const patienceMs = 4000;
/** After a failure, the database is opened again, and the wait doubles until something has been written. */
const [firstRetryMs, lastRetryMs] = [500, 60_000];

/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let connection;

/** It can be called before the program has come, so that the two overlap. */
export function connect() {
  /** @type {() => Promise<IDBPDatabase<Schema>>} */
  const open = async () =>
    openDB(name, 1, {
      upgrade: (database) => database.createObjectStore(table, { keyPath: 'key' }),
      // A newer page wants to change the database, or the browser has closed it.
      blocking: disconnect,
      terminated: disconnect,
    });
  return (connection ??= open().catch((error) => {
    connection = undefined;
    throw error;
  }));
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

/** Firefox refuses a channel where it blocks a site's storage. */
function openChannel() {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * One row's text, for when the program has stopped.
 * @param {string} key
 * @returns {Promise<string>}
 */
export async function readRow(key) {
  return (await (await connect()).get(table, key))?.value ?? '';
}

/**
 * @param {Promise<Program>} loaded
 * @returns {PageDatabase}
 */
export function createDatabase(loaded) {
  /** @type {IDBPTransaction<Schema, ['entries'], 'readwrite'> | undefined} */
  let transaction;
  /** @type {[first: string, last: string, limit: number][]} */
  const wanted = [];
  /** @type {[key: string, value: string | null][]} */
  const writes = [];
  let isPersistent = false;
  const notePersistence = (/** @type {boolean} */ granted) => (isPersistent = granted);
  navigator.storage?.persisted?.().then(notePersistence, () => {});
  let hasWaited = false;

  // A hidden tab catches up when it is seen again.
  const otherTabs = openChannel();
  const catchUp = async () => document.hidden || (await loaded)._on_storage_changed();
  otherTabs?.addEventListener('message', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  // A tab that closes leaves its last changes in a journal; see store/player_data.cpp.
  addEventListener('storage', ({ key, newValue }) => newValue && key?.startsWith('gridcade-journal/') && catchUp());

  // WebKit freezes a page that is left, for the Back button, and its open transaction then blocks every other page.
  // So that is given up, and begun again if the page comes back. The journal has its changes meanwhile.
  /** @type {Promise<unknown> | undefined} */
  let comeback;
  addEventListener('pagehide', () => {
    comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    transaction?.abort();
  });

  let retryMs = firstRetryMs;
  let retryTimer = 0;
  /** A connection can be lost with no event, as iOS does to a tab in the background, so none is kept after a failure. */
  function reconnect() {
    transaction = undefined;
    if (!hasWaited) disconnect(); // or else it is still being opened
    // Catching up reads the database, and once that succeeds the program tries its unsaved changes again.
    retryTimer ||= window.setTimeout(() => {
      retryTimer = 0;
      retryMs = Math.min(2 * retryMs, lastRetryMs);
      connect().then(catchUp, reconnect);
    }, retryMs);
  }

  async function begin() {
    await comeback;
    let timer = 0;
    /** @type {Promise<undefined>} */
    const patience = new Promise((resolve) => (timer = window.setTimeout(resolve, hasWaited ? 0 : patienceMs)));
    const database = await Promise.race([connect(), patience]).finally(() => clearTimeout(timer));
    hasWaited = !database;
    if (!database) throw new Error('IndexedDB does not answer');
    const begun = database.transaction(table, 'readwrite');
    begun.done.catch(() => {}); // whoever has a request open hears of it
    return begun;
  }

  /**
   * The program gives its next request from within the answer, which keeps the transaction open.
   * @param {(program: Program) => Promise<unknown>} request
   */
  async function answer(request) {
    const program = await loaded;
    const attempt = () =>
      request(program).then(
        () => true,
        () => {
          reconnect();
          return false;
        },
      );
    // Only a transaction's first request can be made again.
    const isFirst = !transaction;
    const succeeded = (await attempt()) || (isFirst && (await attempt()));
    program._on_database_answer(succeeded);
  }

  return {
    want: (first, last, limit) => wanted.push([first, last, limit]),
    read() {
      const ranges = wanted.splice(0);
      answer(async (program) => {
        const { store } = (transaction ??= await begin());
        const found = await Promise.all(
          ranges.map(async ([first, last, limit]) => store.getAll(IDBKeyRange.bound(first, last), limit)),
        );
        for (const [range, rows] of found.entries()) {
          for (const { key, value } of rows)
            withTexts(program, [key, String(value)], (...texts) => program._on_database_row(texts[0], texts[1], range));
        }
      });
    },
    write: (key, value) => writes.push([key, value]),
    commit(clears) {
      const rows = writes.splice(0);
      answer(async () => {
        const ending = transaction ?? (await begin());
        const { store, done } = ending;
        transaction = undefined;
        // On a lost connection a request throws. In an async function, that leaves no earlier one's failure unhandled.
        const requests = [
          () => clears && store.clear(),
          ...rows.map(
            ([key, value]) =>
              () =>
                value === null ? store.delete(key) : store.put({ key, value }),
          ),
          () => ending.commit(), // so that it ends even if the page is frozen now
        ];
        await Promise.all([...requests.map(async (request) => request()), done]);
        if (!clears && rows.length === 0) return;
        retryMs = firstRetryMs;
        otherTabs?.postMessage('changed');
      });
    },
    requestPersistence: () => navigator.storage?.persist?.().then(notePersistence, () => {}),
    isPersistent: () => isPersistent,
  };
}
