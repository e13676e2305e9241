// Tells an outage from a game that has been taken off its host. At first the two look the same, so the
// worker gives way by steps, and the offline copy goes last.

/** After this many visits in a row without the game, the host's own page is shown when it has one. */
const GIVE_WAY_VISITS = 3;
/** After this long as well, the worker removes itself and its copy. */
const GONE_MS = 7 * 24 * 3600 * 1000;

const KEY = "absence.json";

/**
 * Some hosts answer for any missing file with a page of their own.
 * @param {Headers} headers
 */
export const isPage = (headers) => Boolean(headers.get("Content-Type")?.includes("html"));

/**
 * @param {string} cacheName
 * @returns {Promise<{since: number, visits: number}>}
 */
async function read(cacheName) {
  return (await caches.match(KEY, { cacheName }))?.json() ?? { since: Date.now(), visits: 0 };
}

/** @param {string} cacheName */
export async function absenceSoFar(cacheName) {
  const { since, visits } = await read(cacheName);
  const givesWay = visits >= GIVE_WAY_VISITS;
  return { givesWay, isGone: givesWay && Date.now() - since > GONE_MS };
}

/**
 * Asks the host for the worker's own script, and counts the visit if that is missing. A server's error or
 * a lost connection tells nothing.
 * @param {string} cacheName
 */
export async function askHost(cacheName) {
  const { ok, status, headers } = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  const cache = await caches.open(cacheName);
  if (ok && !isPage(headers)) {
    await cache.delete(KEY);
    return "present";
  }
  if (!ok && status !== 404 && status !== 410) return "unknown";
  const { since, visits } = await read(cacheName);
  await cache.put(KEY, new Response(JSON.stringify({ since, visits: visits + 1 })));
  return "missing";
}
