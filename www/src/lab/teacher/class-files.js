// A class's files of answers: loose, in a zip, or in a zip of zips as some course sites give them.
import { strFromU8, strToU8, unzipSync } from "fflate";
import { decode } from "../../ui/encodings.js";
import { faultOfAnswers, isCasesFile, MEGABYTE, MOST_MEGABYTES, openCases, readBytes } from "../intake.js";

/** Its text, or why it has none. @typedef {{name: string, text?: string, fault?: unknown}} StudentFile */

/** Of all that is opened at once, unpacked. */
const MOST_TOTAL_MEGABYTES = 256;
const HIDDEN = /(^|\/)(\.[^/.][^/]*$|\.git\/|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i;
const NOT_ANSWERS = /\.(c|cc|cpp|h|hpp|java|class|py|exe|o|docx?|xlsx?|pdf|png|jpe?g|rar|7z|html?|md)$/i;

/** @param {Uint8Array} bytes */
const isZip = (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x20;

/**
 * Adds files to the class. A file of cases that comes loose is opened as the suite.
 * @param {File[]} opened
 * @returns {Promise<(state: import("../state.js").State) => import("../state.js").Change>}
 */
export async function takeClassFiles(opened) {
  const room = { bytes: MOST_TOTAL_MEGABYTES * MEGABYTE };
  /** @type {StudentFile[]} */
  const files = [];
  /** @type {{name: string, text: string} | undefined} */
  let cases;
  for (const file of opened) {
    const { name } = file;
    try {
      const bytes = new Uint8Array(await readBytes(file, MOST_TOTAL_MEGABYTES));
      const isCases = !isZip(bytes) && /^\ufeff?\s*lianliankan-cases/.test(decode(bytes.slice(0, 64).buffer));
      if (isCases) cases = { name, text: decode(bytes.buffer) };
      else files.push(...unpack(name, bytes, room, opened.length === 1 ? "" : `${name}/`));
    } catch (fault) {
      files.push({ name, fault });
    }
  }
  const fault = files.length === 0 && !cases ? { code: "no_files" } : null;
  return (state) => ({
    students: merge(state.students, files),
    fault,
    ...(cases && openCases(state, cases)),
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {{bytes: number}} room What may still be unpacked.
 * @param {string} folder Goes before the names in an archive.
 * @returns {StudentFile[]}
 */
function unpack(name, bytes, room, folder, depth = 0) {
  if (NOT_ANSWERS.test(name)) return [{ name, fault: { code: "not_answers" } }];
  if (!isZip(bytes) || depth > 1) {
    const text = decode(bytes.slice().buffer);
    const fault =
      isCasesFile(text) && !text.trimStart().startsWith("{") ? { code: "not_answers" } : faultOfAnswers(text);
    return [fault ? { name, fault } : { name, text }];
  }
  const nameOf = nameReader(bytes);
  /** @type {StudentFile[]} */
  const refused = [];
  /** @param {import("fflate").UnzipFileInfo} entry */
  const filter = ({ name, originalSize }) => {
    const path = nameOf(name);
    if (HIDDEN.test(path)) return false;
    const isTooLarge =
      originalSize >
      (/\.zip$/i.test(path) ? room.bytes : Math.min(room.bytes, MOST_MEGABYTES.answers * MEGABYTE));
    if (!isTooLarge && !NOT_ANSWERS.test(path)) {
      room.bytes -= originalSize;
      return true;
    }
    const megabytes = originalSize > room.bytes ? MOST_TOTAL_MEGABYTES : MOST_MEGABYTES.answers;
    refused.push({
      name: folder + path,
      fault: NOT_ANSWERS.test(path) ? { code: "not_answers" } : { code: "too_large", megabytes },
    });
    return false;
  };
  try {
    const entries = Object.entries(unzipSync(bytes, { filter })).map(([name, bytes]) => ({
      path: folder + nameOf(name),
      bytes,
    }));
    return [
      ...entries.flatMap(({ path, bytes }) => unpack(path, bytes, room, `${path}/`, depth + 1)),
      ...refused,
    ];
  } catch {
    return [{ name, fault: { code: "bad_zip" } }];
  }
}

/**
 * Windows writes Chinese names in GBK, and macOS writes UTF-8 without saying so. Both are unpacked as Latin-1.
 * @param {Uint8Array} archive
 * @returns {(name: string) => string}
 */
function nameReader(archive) {
  const directory = strFromU8(archive.subarray(-MEGABYTE), true);
  return (name) => {
    const wasUtf8 = directory.includes(strFromU8(strToU8(name), true));
    return (wasUtf8 ? name : decode(strToU8(name, true).slice().buffer)).replace(/\\/g, "/");
  };
}

/**
 * In order of name. A file that comes again is listed once, and another of the same name gets a number.
 * @param {StudentFile[]} known
 * @param {StudentFile[]} added
 */
function merge(known, added) {
  const files = new Map(known.map((file) => [file.name, file]));
  for (const file of added) {
    let name = file.name;
    for (let copy = 2; files.has(name) && files.get(name)?.text !== file.text; copy++)
      name = `${file.name} (${copy})`;
    files.set(name, { ...file, name });
  }
  const { compare } = new Intl.Collator("zh", { numeric: true });
  return [...files.values()].sort((a, b) => compare(a.name, b.name));
}
