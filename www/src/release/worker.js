// The service worker. It keeps one whole release of one copy of the game, and answers for nothing else.
import { fetchFile, LAB, MARKED_FILES, markIn, RELEASE } from "./files.js";

/**
 * The worker's global scope. TypeScript cannot load its types beside the DOM's.
 * @typedef {{request: Request, waitUntil(work: Promise<unknown>): void,
 *   respondWith(response: Promise<Response>): void}} WorkerEvent
 * @type {{registration: ServiceWorkerRegistration, clients: {claim(): Promise<void>},
 *   skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void}}
 */
const worker = /** @type {any} */ (self);

const FOLDER = worker.registration.scope;
// Caches are shared by everything on a host. A URL holds no space, so no other folder has this prefix.
const CACHE_PREFIX = `lianliankan ${FOLDER} `;
const CACHE = CACHE_PREFIX + RELEASE;
const FILES = [...MARKED_FILES, "manifest.webmanifest", "icon.svg"];

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(retire().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(FOLDER)) return;
  const name = address.slice(FOLDER.length) || "index.html";
  if (!FILES.includes(name) && !LAB.test(name)) return;
  const stored = caches.match(FOLDER + name, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(stored.catch(() => undefined).then((response) => response ?? fetch(request)));
  if (name === "index.html") event.waitUntil(stored.then(maintain).catch(() => {}));
});

/** Stores every file of this release, or fails and stores none. */
async function store() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
}

/** @param {string} name */
async function download(name) {
  const isMarked = MARKED_FILES.includes(name);
  // The page has usually just put the file in the HTTP cache, and the mark tells whether that copy will do.
  for (const cache of /** @type {const} */ ([isMarked ? "default" : "no-cache", "reload"])) {
    const file = await fetchFile(name, cache).catch(() => null);
    if (file && (!isMarked || markIn(file.bytes) === RELEASE)) {
      // A new response, since one that was redirected may not answer a navigation.
      return new Response(file.bytes, { headers: file.headers });
    }
  }
  throw new Error(`${name} is not from release ${RELEASE}`);
}

/** Deletes the earlier releases, but for the lab, which a tab that is still open may yet ask for. */
async function retire() {
  for (const name of await caches.keys()) {
    if (!name.startsWith(CACHE_PREFIX) || name === CACHE) continue;
    const lab = `lab-${name.slice(CACHE_PREFIX.length)}.js`;
    const response = await caches.match(lab, { cacheName: name, ignoreVary: true });
    if (response) await (await caches.open(CACHE)).put(lab, response);
    await caches.delete(name);
  }
}

/**
 * Gives the address back once the game has been taken off the host, and refills a cache that was emptied.
 * @param {Response | undefined} storedPage
 */
async function maintain(storedPage) {
  const { ok, status, headers } = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  // Some hosts answer for any missing file with their home page.
  if (ok ? headers.get("Content-Type")?.includes("html") : status === 404 || status === 410) {
    await worker.registration.unregister();
    await caches.delete(CACHE);
  } else if (!storedPage) {
    await store();
  }
}
