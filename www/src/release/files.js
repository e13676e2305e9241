// The files of a release have stable names, so a cache or a half-finished upload can mix two releases.
// The build therefore ends each file with a mark that names its release: see xtask/src/site/release.rs.

/** Filled in by the build. */
export const RELEASE = "__RELEASE__";

export const MODULE = "lianliankan_bg.wasm";

/** What the page needs in order to start. */
export const START_FILES = ["index.html", "page.css", "page.js", "lianliankan.js", MODULE];

export const MARKED_FILES = [...START_FILES, "lab-__RELEASE__.js"];

/** The name of any release's lab. */
export const LAB = /^lab-[0-9a-f]{16}\.js$/;

/**
 * The release that a file or a value says it belongs to.
 * @param {ArrayBuffer | string | null | undefined} contents
 */
export function markIn(contents) {
  const text = typeof contents === "string" ? contents : new TextDecoder().decode(contents ?? undefined);
  return /lianliankan-release-([0-9a-f]{16})/.exec(text)?.[1];
}

/**
 * @param {string} name
 * @param {RequestCache} [cache]
 */
export async function fetchFile(name, cache) {
  const response = await fetch(name, { cache });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return { bytes: await response.arrayBuffer(), headers: response.headers };
}
