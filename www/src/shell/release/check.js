// Keeps the page from starting on the files of two releases. It is built alone, as dist/page.js, so that it
// runs even when the page's other scripts are missing or do not fit together.
import { download } from "./download.js";
import { MODULE, releaseOf, START_FILES } from "./marks.js";

const RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 120_000;
const DAMAGED = "One of the game's files is missing or damaged.";

const matchingModule = checkFiles();
matchingModule.then(() => document.getElementById("loading")?.remove(), explain);

/** The bytes of the game's module, provided that all that was loaded belongs to this script's release. */
export const fetchMatchingModule = () => matchingModule;

async function checkFiles() {
  const [bytes, hasScripts] = await Promise.all([fetchBytes(GAME_MODULE.name), scriptsLoad()]);
  await refuseMixture([
    document.getElementById("release")?.getAttribute("value"),
    getComputedStyle(document.documentElement).getPropertyValue("--release"),
  ]);
  if (bytes?.byteLength === GAME_MODULE.size && hasScripts) return bytes;
  await recover();
  throw new Error(DAMAGED);
}

/** The public module's bindings and bytes, which are checked only when the page comes to need them. */
export async function fetchMatchingApi() {
  const [api, { bytes }] = await Promise.all([import("#wasm"), download(MODULE)]);
  // The bundler adds this export after the types are generated.
  await refuseMixture([/** @type {{_release?: string}} */ (api)._release, bytes]);
  return { api, bytes };
}

/** @param {Parameters<typeof releaseOf>[0][]} marked */
async function refuseMixture(marked) {
  const foreign = marked.map(releaseOf).filter((release) => release !== releaseOf(RELEASE_MARK));
  if (foreign.length === 0) return;
  await recover();
  if (!foreign.some(Boolean)) throw new Error(DAMAGED);
  throw Object.assign(new Error("The game's files are from two releases."), { name: "MixedReleases" });
}

/** Whether the game's own script arrives, with all that it imports. It runs after this one. */
function scriptsLoad() {
  const script = document.getElementById("start");
  return new Promise((resolve) => {
    script?.addEventListener("load", () => resolve(true));
    script?.addEventListener("error", () => resolve(false));
    if (!script) resolve(false);
  });
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 */
async function fetchBytes(name, cache) {
  return (await download(name, cache).catch(() => undefined))?.bytes;
}

/** Replaces the HTTP cache's copies, and reloads if the host has one whole release, now or later. */
async function recover(delay = RETRY_MS) {
  const files = await Promise.all(START_FILES.map((name) => fetchBytes(name, "reload")));
  const [release, ...others] = files.map(releaseOf);
  // The time of the last try survives the reload, so that a stubborn proxy cannot cause a tight loop.
  const triedJustNow = Date.now() - history.state?.recoveredAt < RETRY_MS;
  if (release && others.every((other) => other === release) && !triedJustNow) {
    history.replaceState({ recoveredAt: Date.now() }, "");
    location.reload();
    await new Promise(() => {});
  }
  setTimeout(() => recover(Math.min(delay * 1.5, LONGEST_RETRY_MS)), delay);
}

/**
 * Replaces "Loading" with what went wrong, unless the game's script runs and so can say it itself.
 * @param {Error} error
 */
function explain({ name }) {
  if (customElements.get("lianliankan-game")) return document.getElementById("loading")?.remove();
  const [english, chinese] =
    name === "MixedReleases"
      ? ["The game is being updated. It will start by itself.", "游戏正在更新，完成后会自动开始。"]
      : ["The game could not be loaded. It will try again by itself.", "游戏未能载入，稍后会自动重试。"];
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.append(
    english,
    Object.assign(document.createElement("span"), { lang: "zh-CN", textContent: chinese }),
  );
  document.querySelector("#loading p")?.replaceWith(message);
}
