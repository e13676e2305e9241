// A class's files of answers: loose, in a zip, or in a zip of zips as some course sites give them.
import { strFromU8, strToU8, unzipSync } from "fflate";
import { decodeFile } from "../../engine/encoding.js";
import { mayHoldAnswers } from "../../engine/lab.js";
import { faultOfAnswers, formOf, MEGABYTE, MOST_MEGABYTES, openCases, readBytes } from "../intake.js";

/**
 * A file's path, with its text or the fault that kept it from being read. One that cannot hold answers has neither.
 * @typedef {{name: string, text?: string, fault?: unknown}} StudentFile
 */

/** Of all that is opened at once, unpacked. */
const MOST_TOTAL_MEGABYTES = 256;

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
      const bytes = mayHoldAnswers(name) ? await readBytes(file, MOST_TOTAL_MEGABYTES) : undefined;
      const text = bytes && !isZip(bytes) ? (await decodeFile(bytes)).text : undefined;
      if (text === undefined) files.push(...(bytes ? await unpack(name, bytes, room) : [{ name }]));
      else if (formOf(text) === "plain") cases = { name, text };
      else files.push(textFile(name, text));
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
 * @param {string} text
 * @returns {StudentFile}
 */
function textFile(name, text) {
  const fault = faultOfAnswers(text);
  return fault ? { name, fault } : { name, text };
}

/**
 * The files in a zip, and in the zips that it holds, each named as if its zip were a folder.
 * @param {string} folder
 * @param {Uint8Array} archive
 * @param {{bytes: number}} room What may still be unpacked.
 * @returns {Promise<StudentFile[]>}
 */
async function unpack(folder, archive, room, isInner = false) {
  /** @type {StudentFile[]} */
  const files = [];
  /** The paths of the entries to unpack. @type {Map<string, string>} */
  const wanted = new Map();
  const nameOf = nameReader(archive);
  let unpacked;
  try {
    for (const entry of entriesOf(archive)) {
      const [name, size] = [`${folder}/${await nameOf(entry.name)}`, entry.originalSize];
      if (name.endsWith("/")) continue;
      const megabytes =
        size > room.bytes || /\.zip$/i.test(name) ? MOST_TOTAL_MEGABYTES : MOST_MEGABYTES.answers;
      if (!mayHoldAnswers(name)) files.push({ name });
      else if (size > Math.min(room.bytes, megabytes * MEGABYTE))
        files.push({ name, fault: { code: "too_large", megabytes } });
      else {
        room.bytes -= size;
        wanted.set(entry.name, name);
      }
    }
    unpacked = unzipSync(archive, { filter: ({ name }) => wanted.has(name) });
  } catch {
    return [{ name: folder, fault: { code: "bad_zip" } }];
  }
  for (const [entry, name] of wanted) {
    const bytes = unpacked[entry];
    if (isZip(bytes) && !isInner) files.push(...(await unpack(name, bytes, room, true)));
    else files.push(textFile(name, (await decodeFile(bytes)).text));
  }
  return files;
}

/** Lists a zip without unpacking it. @param {Uint8Array} archive */
function entriesOf(archive) {
  /** @type {import("fflate").UnzipFileInfo[]} */
  const entries = [];
  unzipSync(archive, { filter: (entry) => entries.push(entry) < 0 });
  return entries;
}

/**
 * Windows writes names in its own encoding, and macOS in UTF-8 without saying so. fflate gives both as
 * Latin-1, which is undone here. A name that it read rightly occurs in the archive as UTF-8.
 * @param {Uint8Array} archive
 * @returns {(name: string) => Promise<string>}
 */
function nameReader(archive) {
  const directory = strFromU8(archive.subarray(-MEGABYTE), true);
  return async (name) => {
    const wasUtf8 = directory.includes(strFromU8(strToU8(name), true));
    return (wasUtf8 ? name : (await decodeFile(strToU8(name, true))).text).replace(/\\/g, "/");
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
