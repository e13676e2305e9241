// Bytes as text that a script or a page can carry. engine/unpack.js reverses it.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { compress } from "lzma1";
import { LETTERS } from "../src/engine/unpack.js";
import { STAGE } from "./bundle.js";

const KEPT = `${STAGE}/packs`;

/** Its dictionary, of 4 MB, reaches across the largest pack. */
const LZMA_MODE = 6;

/** @param {string | Uint8Array} contents */
export function pack(contents) {
  const compressed = compress(Buffer.from(contents), LZMA_MODE);
  const words = Buffer.concat([compressed], 4 * Math.ceil(compressed.length / 4));
  const text = Buffer.alloc((words.length / 4) * 5);
  for (let at = 0; at < words.length / 4; at++) {
    let word = words.readUInt32BE(4 * at);
    for (let digit = 4; digit >= 0; digit--, word = Math.floor(word / 85))
      text[5 * at + digit] = LETTERS.charCodeAt(word % 85);
  }
  return String(text);
}

/**
 * Compressing takes seconds for each megabyte, so the last result under each label is kept in the stage.
 * @param {string} label
 * @param {string | Uint8Array} contents
 */
export async function packOnce(label, contents) {
  const hash = createHash("sha256").update(`${LZMA_MODE}`).update(contents).digest("hex");
  const path = `${KEPT}/${label.replace(/\W+/g, "-")}.txt`;
  const [keptHash, kept] = (await readFile(path, "utf8").catch(() => "")).split("\n");
  if (keptHash === hash) return kept;
  const text = pack(contents);
  await mkdir(KEPT, { recursive: true });
  await writeFile(path, `${hash}\n${text}`);
  return text;
}
