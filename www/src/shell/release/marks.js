// How the files of a release are told from others. The bundler writes these marks, and the page reads them.

export const MODULE = "lianliankan_bg.wasm";

/**
 * These names never change, so a cache or a half-finished upload can mix two releases. Each file therefore
 * holds a mark that names its release. Unlike a checksum, a mark survives a host that minifies.
 */
export const START_FILES = ["index.html", "page.css", "page.js", "lianliankan.js", MODULE];

export const MARK_PREFIX = "lianliankan-release-";

/** The folder of the other scripts and the assets, which are named after their contents. */
export const PARTS = "parts/";

/**
 * How the names of a language's catalogues begin.
 * @param {string} folder
 */
export const wordsIn = (folder) => `${PARTS}words.${folder}.`;

/**
 * The folder of the language that a file is a catalogue of, if it is one.
 * @param {string} name
 */
export const languageOfPart = (name) => /\bparts\/words\.([\w-]+)\./.exec(name)?.[1];

/** Ends each script among the parts, to show that it is whole. */
export const END_MARK = "lianliankan-end";

/** @param {ArrayBuffer | string | null | undefined} contents */
export const textOf = (contents) =>
  typeof contents === "string" ? contents : new TextDecoder().decode(contents ?? undefined);

/**
 * The release that a file or a value says it belongs to.
 * @param {ArrayBuffer | string | null | undefined} contents
 */
export const releaseOf = (contents) => RegExp(`${MARK_PREFIX}([0-9a-f]{16})`).exec(textOf(contents))?.[1];
