// The service worker. It keeps one whole release, so that the page starts offline and never from a mix of two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const page = `${folder}index.html`;
/** Caches belong to the whole origin, where there may be other copies of the site. */
const cachePrefix = `gridcade ${folder} `;
const ownCache = cachePrefix + RELEASE.name;
const codePage = 'code.html';

/** @param {string} file */
const fetchChecked = (file) => fetch(file, { integrity: RELEASE.files[file], cache: 'no-cache' });

/** Fails, and keeps nothing, unless every file is exactly this release's: an upload may be half done. */
async function keepRelease() {
  const downloads = await Promise.all(
    Object.keys(RELEASE.files)
      .filter((file) => !RELEASE.onUse.includes(file))
      .map(async (file) => {
        const response = await fetchChecked(file);
        // A copy, because some hosts redirect index.html, and a navigation refuses a redirected answer.
        return { file, response: new Response(await response.blob(), response) };
      }),
  );
  await caches.delete(ownCache); // so that a release that is put back counts as the newest
  const cache = await caches.open(ownCache);
  // The page is listed last, so a cache that has it has everything.
  for (const { file, response } of downloads) await cache.put(file, response);
}

/** This folder's caches, the newest first. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix)).reverse();
}

/** One earlier release stays, for a page that was still loading when this worker took over. */
async function dropOldReleases() {
  const names = await cacheNames();
  let hasPrevious = false;
  for (const cacheName of names.slice(names.indexOf(ownCache) + 1)) {
    if (!hasPrevious && (await caches.match(page, { cacheName }))) hasPrevious = true;
    else await caches.delete(cacheName);
  }
}

/** @param {FetchEvent} event */
async function answerWithPage(event) {
  const kept = await caches.match(page, { cacheName: ownCache, ignoreVary: true });
  if (!kept) {
    event.waitUntil(keepRelease()); // something else on this origin has cleared the caches
    return fetch(event.request);
  }
  // A server that says no-store, as ./dev play does, wants each new build to be seen at once.
  return kept.headers.get('Cache-Control')?.includes('no-store') ? fetch(event.request).catch(() => kept) : kept;
}

/** @param {string | Request} file */
async function findKept(file) {
  /** @type {Response | undefined} */
  let response;
  for (const cacheName of await cacheNames()) response ??= await caches.match(file, { cacheName, ignoreVary: true });
  return response;
}

/**
 * Keeps one of the files that few need. Only a page has the same name in another release.
 * @param {string} file
 */
async function keepFile(file) {
  const cache = await caches.open(ownCache);
  const own = await cache.match(file, { ignoreVary: true });
  if (own) return own;
  const found = (file !== codePage && (await findKept(file))) || (await fetchChecked(file));
  const response = new Response(found.body, found);
  cache.put(file, response.clone()).catch(() => {}); // with no room, it still works online
  return response;
}

const keepCode = () => Promise.all(RELEASE.onUse.filter((file) => file.startsWith('code')).map(keepFile));

/** @param {Request} request */
async function answerWithFile(request) {
  const file = request.url.slice(folder.length).split('#')[0];
  // The server may have a newer release by now.
  if (RELEASE.onUse.includes(file)) return keepFile(file).catch(() => fetch(request));
  return (await findKept(request)) ?? fetch(request);
}

/** Whoever has used Code with the last release has it offline with this one too. */
async function install() {
  const hasUsedCode = await findKept(codePage);
  await keepRelease();
  if (hasUsedCode) await keepCode();
  await worker.skipWaiting();
}

// Taking over at once is safe: a running game has all its files, and a loading one asks for them by their hashes.
worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('message', (event) => event.waitUntil(keepCode()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldReleases().then(() => worker.clients.claim())));

worker.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(folder)) return;
  if (mode !== 'navigate' || url.startsWith(folder + codePage)) event.respondWith(answerWithFile(event.request));
  else if ([folder, page].includes(url.split(/[?#]/)[0])) event.respondWith(answerWithPage(event));
});
