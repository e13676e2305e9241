// What a file that the teacher opens turns out to be. Its contents decide, since names are often wrong.
import { fault } from "../../../game/store/storage.js";
import { linkInPage, linkInZip } from "../publish/page.js";
import { decodeText, guessEncoding } from "./encodings.js";

/**
 * @typedef {{type: "text", text: string, encoding: string}
 *   | {type: "workbook", sheets: import("./xlsx.js").Sheet[]}
 *   | {type: "published", link: URLSearchParams}} Opened
 */

export const MOST_FILE_BYTES = 40_000_000;

/**
 * @param {Uint8Array} bytes
 * @param {string} [encoding] Of a text file, in place of the guess.
 * @returns {Promise<Opened>}
 */
export async function openFile(bytes, encoding) {
  const start = bytes.subarray(0, 4).join();
  if (start === "80,75,3,4") return openZip(bytes);
  // Excel 97's format, which also wraps a workbook that has a password.
  if (start === "208,207,17,224") throw fault("old_workbook");
  encoding ??= guessEncoding(bytes);
  const text = decodeText(bytes, encoding);
  if (!/^\s*<(!doctype html|html|\?xml)/i.test(text)) return { type: "text", text, encoding };
  const link = linkInPage(text);
  if (!link) throw fault("not_a_list");
  return { type: "published", link };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<Opened>}
 */
async function openZip(bytes) {
  const { readWorkbook } = await import("./xlsx.js");
  try {
    const link = linkInZip(bytes);
    if (link) return { type: "published", link };
    const sheets = readWorkbook(bytes);
    return sheets.length > 0 ? { type: "workbook", sheets } : { type: "text", text: "", encoding: "utf-8" };
  } catch (error) {
    throw typeof Object(error).code === "string" ? error : fault("damaged_file");
  }
}
