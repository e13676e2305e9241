// The service worker. It keeps one whole release of one copy of the game, and answers for nothing else.
import { absenceSoFar, askHost, isPage } from "./absence.js";
import { download } from "./download.js";
import { END_MARK, languageOfPart, PARTS, releaseOf, START_FILES, textOf } from "./marks.js";

/**
 * The worker's global scope. TypeScript cannot load its types beside the DOM's.
 * @typedef {{request: Request, data: unknown, waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void}} WorkerEvent
 * @type {{registration: ServiceWorkerRegistration,
 *   clients: {claim(): Promise<void>, matchAll(): Promise<{url: string}[]>},
 *   skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void}}
 */
const worker = /** @type {any} */ (self);

const RELEASE = releaseOf(RELEASE_MARK);
const FOLDER = worker.registration.scope;
// Caches are shared by everything on a host. A URL holds no space, so no other folder has this prefix.
const CACHE_PREFIX = `lianliankan ${FOLDER} `;
const CACHE = CACHE_PREFIX + RELEASE;
const FILES = [...START_FILES, ...Object.keys(PART_SIZES), "manifest.webmanifest", "icon.svg"];

/** A stored page is used, whatever the host may have instead, if the host takes longer than this. */
const HOST_PAGE_MS = 3000;

/** Those that pages have said they use. @type {Set<string>} */
const askedLanguages = new Set();
/** @type {Promise<void> | undefined} */
let installing;

worker.addEventListener("install", (event) => {
  // A page may name its language while the rest is being downloaded.
  installing = store().then(store);
  event.waitUntil(installing.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page sends its release's mark once it has started, and each language that it comes to use.
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE_MARK) event.waitUntil(deleteEarlierReleases());
  const { language } = Object(event.data);
  if (!language) return;
  askedLanguages.add(language);
  event.waitUntil(Promise.resolve(installing).then(store));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || !(FILES.includes(name) || isPart(name))) return;
  const answer = request.mode === "navigate" && name === "index.html" ? visit(event) : find(name);
  event.respondWith(answer.catch(() => undefined).then((response) => response ?? fetch(request)));
});

/** @param {string} url */
function nameOf(url) {
  const address = url.split(/[?#]/)[0];
  return address.startsWith(FOLDER) ? address.slice(FOLDER.length) || "index.html" : "";
}

/**
 * Whether a file is named after its contents. Release 1.0 had one such file, its lab.
 * @param {string} name
 */
const isPart = (name) => name.startsWith(PARTS) || /^lab-[0-9a-f]{16}\.js$/.test(name);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/**
 * A part may come from any release: a tab that is still open may ask for its own, and a new release need
 * not download what has not changed.
 * @param {string} name
 */
async function find(name) {
  for (const cacheName of isPart(name) ? await ownCaches() : [CACHE]) {
    const response = await caches.match(FOLDER + name, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {string} cacheName */
async function namesIn(cacheName) {
  const requests = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  return requests.map(({ url }) => nameOf(url));
}

/** Those asked for, and those that any stored release holds. Releases 1.0 and 2.0 held two, in no files of their own. */
async function usedLanguages() {
  const releases = await Promise.all((await ownCaches()).map(namesIn));
  const held = releases.flatMap((names) => {
    const isEarly = names.includes("index.html") && !names.some((name) => name.startsWith(`${PARTS}game_bg`));
    return isEarly ? ["en", "zh-Hans"] : names.map(languageOfPart);
  });
  return new Set([...askedLanguages, ...held]);
}

/** Stores every file that is lacking of this release in the languages used, or fails and stores none. */
async function store() {
  const [languages, stored] = await Promise.all([usedLanguages(), namesIn(CACHE)]);
  const isWanted = (/** @type {string} */ name) =>
    !languageOfPart(name) || languages.has(languageOfPart(name));
  const lacking = FILES.filter((name) => isWanted(name) && !stored.includes(name));
  const responses = await Promise.all(
    lacking.map(async (name) => (isPart(name) && (await find(name))) || obtain(name)),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(lacking[index], response)));
}

/** @param {string} name */
async function obtain(name) {
  // The page has often just put the file in the HTTP cache, and its mark or name tells if that copy will do.
  const first = START_FILES.includes(name) || isPart(name) ? "default" : "no-cache";
  for (const cache of /** @type {const} */ ([first, "reload"])) {
    const file = await download(name, cache).catch((error) => {
      // A second wait for a silent host would only hold up the next update.
      if (error.name === "AbortError") throw error;
    });
    // A new response, since one that was redirected may not answer a navigation.
    if (file && isWhole(name, file)) return new Response(file.bytes, { headers: file.headers });
  }
  throw new Error(`${name} is not from release ${RELEASE}`);
}

/**
 * @param {string} name
 * @param {{bytes: ArrayBuffer, headers: Headers}} file
 */
function isWhole(name, { bytes, headers }) {
  if (START_FILES.includes(name)) return releaseOf(bytes) === RELEASE;
  if (name.endsWith(".js")) return textOf(bytes).includes(END_MARK);
  if (/\.(bin|wasm)$/.test(name)) return bytes.byteLength === PART_SIZES[name];
  // A host may recompress a picture.
  return !isPage(headers);
}

/** They are kept while any other tab of the game is open, since it may be running one of them. */
async function deleteEarlierReleases() {
  const tabs = (await worker.clients.matchAll()).filter(({ url }) => nameOf(url) === "index.html");
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

/**
 * Answers for the page, and afterwards refills a cache that was emptied, or removes a game that is gone.
 * @param {WorkerEvent} event
 */
async function visit(event) {
  const [stored, { givesWay, isGone }] = await Promise.all([find("index.html"), absenceSoFar(CACHE)]);
  const hosted = givesWay ? await hostPage(event.request) : undefined;
  const showsHosted = hosted && (hosted.ok || (isGone && hosted.status < 500));
  const afterwards = async () => {
    const game = await askHost(CACHE);
    if (game === "present" && !stored) await store();
    if (game === "missing" && isGone && showsHosted) await removeCopy();
  };
  event.waitUntil(afterwards().catch(() => {}));
  return showsHosted ? hosted : stored;
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
const hostPage = (request) =>
  new Promise((resolve) => {
    fetch(request).then(resolve, () => resolve(undefined));
    setTimeout(resolve, HOST_PAGE_MS);
  });

async function removeCopy() {
  await worker.registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}
