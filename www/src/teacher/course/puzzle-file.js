// Reads puzzle.txt: whatever the Embed or Share dialog gave the teacher, or a board.
import { decodeFile } from "../../engine/encoding.js";
import { TAG } from "../../shell/element/element.js";
import { parametersOf } from "../../shell/links.js";

/** The puzzle that the package comes with. A teacher may well leave it in, and add their own below. */
const SAMPLE = "rows=8&cols=10&kinds=8&seed=lesson+1";

const IGNORED = /<!--[\s\S]*?-->\s*?\n?|<script\b[\s\S]*?<\/script>|<\/[\w-]+>/gi;
/** A start tag, or a line that begins with an address. */
const PASTED = /<[a-z](?:"[^"]*"|'[^']*'|[^>])*>|^[ \t]*\w+:\/\/\S+/gim;

/** Resolves to no parameters if there is no file. */
export async function fetchPuzzle() {
  const response = await fetch("puzzle.txt", { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) return new URLSearchParams();
  return parametersIn((await decodeFile(new Uint8Array(await response.arrayBuffer()))).text);
}

/**
 * Of several puzzles, the teacher's last.
 * @param {string} file
 */
function parametersIn(file) {
  const text = file.replace(IGNORED, "");
  const pasted = (text.match(PASTED) ?? []).flatMap((piece) => parametersOfPasted(piece) ?? []);
  const own = pasted.filter((parameters) => String(parameters) !== SAMPLE).pop();
  if (own) return own;
  if (pasted.length === 0) return new URLSearchParams(text.trim() ? { board: text } : {});
  const rest = text.replace(PASTED, "").replace(/^\s*\n/, "");
  // Beside the sample, one line with words in it is a note.
  const isBoard = /\S\s*\n\s*\S|^[^\p{L}]*\d[^\p{L}]*$/u.test(rest);
  return isBoard ? new URLSearchParams({ board: rest }) : pasted[0];
}

/** @param {string} piece */
function parametersOfPasted(piece) {
  // A parsed document is inert: it runs no script and fetches nothing.
  const tag = new DOMParser().parseFromString(piece, "text/html").querySelector(`${TAG}, iframe`);
  if (tag?.localName === TAG)
    return new URLSearchParams(Array.from(tag.attributes, ({ name, value }) => [name, value]));
  const link = piece.startsWith("<") ? tag?.getAttribute("src") : piece.trim();
  const [, search = "", hash = ""] = /^[^?#]*([^#]*)(.*)$/.exec(link ?? "") ?? [];
  return link ? parametersOf({ search, hash }) : undefined;
}
