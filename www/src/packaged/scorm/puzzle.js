// Reads puzzle.txt: whatever the Embed or Share dialog gave the teacher, or a board.
import { TAG } from "../../element/element.js";
import { parametersOf } from "../../links/links.js";
import { OPTION_NAMES, SHARED_ATTRIBUTES } from "../../links/options.js";
import { decode } from "../../ui/encodings.js";

/** Resolves to nothing if the file names no puzzle. */
export async function fetchPuzzle() {
  const response = await fetch("puzzle.txt", { cache: "no-cache" });
  if (!response.ok) return undefined;
  const parameters = parametersIn(decode(await response.arrayBuffer()));
  const save = parameters.get("puzzle");
  if (save === null && !OPTION_NAMES.some((name) => parameters.has(name))) return undefined;
  return {
    attributes: [...parameters].filter(([name]) => SHARED_ATTRIBUTES.includes(name)),
    link: new URLSearchParams(save === null ? {} : { puzzle: save }),
  };
}

/** @param {string} file */
function parametersIn(file) {
  const text = file.replace(/<!--[\s\S]*?-->\s*?\n?/g, "");
  // A parsed document is inert: it runs no script and fetches nothing.
  const pasted = new DOMParser().parseFromString(text, "text/html");
  const element = pasted.querySelector(TAG);
  if (element) return new URLSearchParams(Array.from(element.attributes, ({ name, value }) => [name, value]));
  const link = pasted.querySelector("iframe")?.getAttribute("src") ?? /^\s*(\w+:\/\/\S+)/.exec(text)?.[1];
  if (link) return parametersOf(new URL(link, location.href));
  return new URLSearchParams(text.trim() ? { board: text } : {});
}
