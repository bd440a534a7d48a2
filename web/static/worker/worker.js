// The service worker. It keeps one release of the site whole, so that it opens with no connection,
// and shows the reminder.
//
// /service-worker.js says what to keep (see web/offline.py), and then runs this. It changes with
// every release, which makes the browser install the next worker beside this one.

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {string} base The site's sub-path, if it has one. Every address here begins with it.
 * @property {string} icon
 * @property {string[]} files Their addresses have a digest in them, so they never change.
 * @property {string[]} rules The API's answer for each game.
 * @property {string[]} pages They are the same for as long as the release is.
 * @property {string[]} changingPages The server's are better, if it answers.
 * @property {string} table The page for every address under /play/.
 * @property {string} apology The page for whatever needs a connection.
 * @property {string[]} sections The first part of the path of each of the site's pages.
 */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (
  /** @type {unknown} */ (self)
);
const { release } = worker;

const OURS = `pazienza${release.base}:`; // two sites under one domain share their caches
const CACHE = OURS + release.id;
const TODAY = `${release.base}/`;
const ITALIAN = `${release.base}/it/`;
const TABLES = `${release.base}/play/`;
const FILES = [`${release.base}/static/`, `${release.base}/brand/`];
const PATIENCE_MS = { withCopy: 2500, without: 10_000 };
const SERVER_IS_AWAY = [502, 503, 504];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverBetweenGames()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
worker.addEventListener("push", (event) => event.waitUntil(remind(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openToday());
});

/** All of it or none: if anything is missing or of another release, the browser tries again later. */
async function install() {
  const { files, rules, pages, changingPages, table, apology } = release;
  const copies = await Promise.all([
    ...[...files, ...rules].map((address) => copyOf(address, false)),
    ...[...pages, ...changingPages, table, apology].map((address) => copyOf(address, true)),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(copies.map(({ address, copy }) => cache.put(address, copy)));
  await takeOverBetweenGames();
}

/**
 * @param {string} address
 * @param {boolean} isPage
 */
async function copyOf(address, isPage) {
  const asking = new Headers(isPage ? {} : { "Accept-Language": "en" }); // as the scripts ask
  const response = await fetch(address, { redirect: "error", headers: asking });
  if (!response.ok || (isPage && response.headers.get("Pazienza-Release") !== release.id)) {
    throw new Error(`The server has no ${address} of release ${release.id}.`);
  }
  const headers = new Headers(response.headers);
  // A page tells the server's time, and that there is a connection, by the Date of an answer.
  for (const name of ["Date", "Vary", "Content-Encoding", "Content-Length"]) headers.delete(name);
  return { address, copy: new Response(await response.blob(), { headers }) };
}

async function takeOverBetweenGames() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isPlaying = tabs.some(
    (tab) => tab.visibilityState === "visible" && new URL(tab.url).pathname.startsWith(TABLES),
  );
  if (!isPlaying) worker.skipWaiting();
}

/** The release before stays, for the tabs that still show it. */
async function activate() {
  const others = (await caches.keys()).filter((key) => key.startsWith(OURS) && key !== CACHE);
  await Promise.all(others.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/**
 * Null leaves the request to the browser.
 * @param {Request} request
 */
function answerTo(request) {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return null;
  if (FILES.some((folder) => pathname.startsWith(folder))) {
    return caches.match(pathname).then((copy) => copy ?? fetch(request));
  }
  if (release.rules.includes(pathname)) return keptOrFetched(pathname, request);
  const [section] = pathname.slice(TODAY.length).split("/");
  if (request.mode !== "navigate" || !release.sections.includes(section)) return null;
  if (pathname.startsWith(TABLES)) return keptOrFetched(release.table, request);
  if (release.pages.includes(pathname)) return keptOrFetched(pathname, request);
  const page = pathname.replace(ITALIAN, TODAY); // its copy is in the player's own language
  return [...release.pages, ...release.changingPages].includes(page)
    ? fetchedOrKept(request, page, PATIENCE_MS.withCopy)
    : fetchedOrKept(request, release.apology, PATIENCE_MS.without);
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function keptOrFetched(address, request) {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} address
 * @param {number} patience
 */
async function fetchedOrKept(request, address, patience) {
  const fetching = fetch(request);
  /** @type {Promise<null>} */
  const givenUp = new Promise((resolve) => setTimeout(resolve, patience, null));
  const response = await Promise.race([fetching.catch(() => null), givenUp]);
  if (response && !SERVER_IS_AWAY.includes(response.status)) return response;
  return (await caches.match(address, { cacheName: CACHE })) ?? fetching;
}

/** @param {{title: string, body: string, lang: string}} message See results/reminders. */
async function remind({ title, body, lang }) {
  // Not by a tag: what replaces a notification in that way comes without a sound.
  for (const earlier of await worker.registration.getNotifications()) earlier.close();
  await worker.registration.showNotification(title, { body, lang, icon: release.icon });
}

/** A tab that shows Today may show yesterday's, so it is loaded again. Others are left alone. */
async function openToday() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => new URL(url).pathname === TODAY);
  await (tab ? (await tab.focus()).navigate(TODAY) : worker.clients.openWindow(TODAY));
}
