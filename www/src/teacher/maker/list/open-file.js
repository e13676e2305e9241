// What a file that the teacher opens turns out to be. Its contents decide, since names are often wrong.
import { decodeFile } from "../../../engine/encoding.js";
import { fault } from "../../../game/store/storage.js";
import { linkInPage, linkInZip } from "../publish/page.js";

/**
 * A text `isGarbled` if it is full of control characters: it may be UTF-16 with no mark, or no text at all.
 * @typedef {{type: "text", text: string, encoding: string, isGarbled: boolean}
 *   | {type: "workbook"}
 *   | {type: "published", link: URLSearchParams}} Opened
 */

export const MOST_FILE_BYTES = 40_000_000;

/** What Windows and macOS leave in a folder of pictures. @param {File} file */
export const isSystemFile = ({ name }) => /^(thumbs\.db|desktop\.ini|\.ds_store|\._.*)$/i.test(name);

/**
 * @param {Uint8Array} bytes
 * @param {string} [chosen] The encoding of a text file, in place of the detected one.
 * @returns {Promise<Opened>}
 */
export async function openFile(bytes, chosen) {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04") return openZip(bytes);
  // Excel 97's format, which also wraps a workbook that has a password.
  if (start === "\xd0\xcf\x11\xe0") throw fault("old_workbook");
  if (start === "%PDF" || start === "{\\rt") throw fault("not_a_list");
  const { text, encoding } = await decodeFile(bytes, chosen);
  if (!/^\s*<(!doctype html|html|\?xml)/i.test(text))
    return { type: "text", text, encoding, isGarbled: isGarbled(text.slice(0, 2000)) };
  const link = linkInPage(text);
  if (!link) throw fault("not_a_list");
  return { type: "published", link };
}

/** @param {string} text */
function isGarbled(text) {
  const controls = [...text].filter((letter) => letter < "\t" || (letter > "\r" && letter < "\x1a"));
  return controls.length > Math.max(2, text.length / 50);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Opened}
 */
function openZip(bytes) {
  try {
    const link = linkInZip(bytes);
    return link ? { type: "published", link } : { type: "workbook" };
  } catch (error) {
    throw typeof Object(error).code === "string" ? error : fault("damaged_file");
  }
}
