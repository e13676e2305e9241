// Keeps the page from starting on the files of two releases.
import * as glue from "#wasm";
import { fetchFile, MODULE, markIn, RELEASE, START_FILES } from "./files.js";

const RETRY_MS = 15_000;

/** The module's bytes, provided that they and all else that was loaded belong to this script's release. */
export async function fetchMatchingModule() {
  const bytes = await fetchBytes(MODULE);
  const releases = [
    document.getElementById("release")?.getAttribute("value"),
    getComputedStyle(document.documentElement).getPropertyValue("--release"),
    // The build adds this export after the types are generated.
    /** @type {{_release?: string}} */ (glue)._release,
    bytes,
  ].map(markIn);
  if (bytes && releases.every((release) => release === RELEASE)) return bytes;

  await recover();
  if (releases.includes(undefined)) throw new Error("One of the game's files is missing or damaged.");
  throw Object.assign(new Error("The game's files are from two releases."), { name: "MixedReleases" });
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 */
const fetchBytes = (name, cache) =>
  fetchFile(name, cache).then(
    (file) => file.bytes,
    () => undefined,
  );

/** Replaces the HTTP cache's copies, and reloads if the host has one whole release, now or later. */
async function recover(delay = RETRY_MS) {
  const files = await Promise.all(START_FILES.map((name) => fetchBytes(name, "reload")));
  const [release, ...others] = files.map(markIn);
  // The time of the last try survives the reload, so that a stubborn proxy cannot cause a tight loop.
  const triedJustNow = Date.now() - history.state?.recoveredAt < RETRY_MS;
  if (release && others.every((other) => other === release) && !triedJustNow) {
    history.replaceState({ recoveredAt: Date.now() }, "");
    location.reload();
    await new Promise(() => {});
  }
  setTimeout(() => recover(delay * 1.5), delay);
}
