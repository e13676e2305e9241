// The parts of an .xlsx file, and the elements in them.
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { strFromU8, unzipSync } from "fflate";

/** Unzipped: of a sheet or the shared strings, and of a part that is parsed whole. */
const MOST_BYTES = { scanned: 100_000_000, parsed: 20_000_000 };

/** @param {string} code */
export const refusal = (code) => Object.assign(new Error(code), { code });

/** Programs differ in the case and the slashes of a part's name. @param {string} name */
const plainName = (name) => name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();

/** @typedef {ReturnType<typeof openParts>} Parts */

/** Nothing is unzipped until it is asked for. @param {Uint8Array} zip */
export function openParts(zip) {
  /** @type {Map<string, import("fflate").UnzipFileInfo>} */
  const files = new Map();
  unzipSync(zip, { filter: (file) => !files.set(plainName(file.name), file) });
  /** @param {string} path */
  const size = (path) => files.get(plainName(path))?.originalSize ?? 0;
  /** @param {string} path */
  const bytes = (path, most = MOST_BYTES.parsed) => {
    if (size(path) > most) throw refusal("file_too_large");
    const own = files.get(plainName(path))?.name;
    return own ? unzipSync(zip, { filter: ({ name }) => name === own })[own] : new Uint8Array();
  };
  /** @param {string} path */
  const text = (path, most = MOST_BYTES.scanned) => strFromU8(bytes(path, most));
  /** @param {string} path */
  const root = (path) => (size(path) > 0 ? parse(text(path, MOST_BYTES.parsed)) : undefined);
  return { size, bytes, text, root };
}

/** @param {string} xml */
export function parse(xml) {
  try {
    return parseXml(xml).root ?? undefined;
  } catch {
    throw refusal("damaged_file");
  }
}

/**
 * The source of each element of a name, so that a large part need never be parsed whole. They do not nest.
 * @param {string} xml
 * @param {string} name
 */
export function* scan(xml, name) {
  const opening = new RegExp(`<((?:\\w{1,20}:)?${name})(?:\\s[^<>]*)?/?>`, "g");
  for (let tag = opening.exec(xml); tag; tag = opening.exec(xml)) {
    if (!tag[0].endsWith("/>")) {
      const closing = xml.indexOf(`</${tag[1]}>`, opening.lastIndex);
      if (closing < 0) throw refusal("damaged_file");
      opening.lastIndex = closing + tag[1].length + 3;
    }
    yield xml.slice(tag.index, opening.lastIndex);
  }
}

/**
 * The elements at the end of a path of names, whatever their prefixes.
 * @param {XmlElement | undefined} parent
 * @param {string[]} path
 * @returns {XmlElement[]}
 */
export function find(parent, ...path) {
  if (!parent) return [];
  if (path.length === 0) return [parent];
  const elements = parent.children.filter((child) => child instanceof XmlElement);
  return elements
    .filter(({ name }) => name.replace(/.*:/, "") === path[0])
    .flatMap((child) => find(child, ...path.slice(1)));
}

/** @param {string | undefined} attribute */
export const isTrue = (attribute) => attribute === "1" || attribute === "true";
