// Bytes as text that a script or a page can carry. engine/unpack.js reverses it.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { Encoder } from "../../node_modules/lzma1/lib/encoder.js";
import { InputBuffer, OutputBuffer } from "../../node_modules/lzma1/lib/streams.js";
import { LETTERS, unpack } from "../src/engine/unpack.js";
import { STAGE } from "./bundle.js";

const KEPT = `${STAGE}/packs`;

/** A dictionary of 2^22 bytes, which reaches across the largest pack, the longest matches, and the best match finder. */
const LZMA_MODE = { searchDepth: 22, filterStrength: 273, modeIndex: 1 };

/**
 * By how many bits of the byte before it LZMA predicts a byte (`lc`), in the kinds of pack that its usual 3 do not suit.
 * An instruction tells much of the next, and an entry in a table of characters nothing.
 * @type {Record<string, number>}
 */
const CONTEXT_BITS = { wasm: 6, encodings: 0 };

/** By default LZMA expects data in words of four bytes (`pb=2`), as scripts and modules are not. */
class ByteEncoder extends Encoder {
  /** @param {{contextBits: number}} mode */
  configure(mode) {
    super.configure(mode);
    Object.assign(this, { _posStateBits: 0, _posStateMask: 0, _numLiteralContextBits: mode.contextBits });
  }
}

/** In letters. A cut that is late by so few is not worth a longer search. */
const CUT_WITHIN = 500;

/** @param {Uint8Array} contents @param {string} kind */
function pack(contents, kind) {
  const mode = { ...LZMA_MODE, contextBits: CONTEXT_BITS[kind] ?? 3 };
  const output = new OutputBuffer(contents.length);
  new ByteEncoder().compress(new InputBuffer(Buffer.from(contents)), output, mode);
  const compressed = output.toArray();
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
 * A pack's text in slices, one for each layer. The first so many slices give back that many layers, so the later layers
 * can be dropped, and yet take little room for what they share with the earlier.
 * @param {Uint8Array[]} layers
 */
export function packLayers(layers, kind = "") {
  const whole = Buffer.concat(layers);
  const text = pack(whole, kind);
  let [length, cut] = [0, 0];
  return layers.map((layer) => {
    length += layer.length;
    const start = cut;
    cut = length < whole.length ? earliestCut(text, whole.subarray(0, length), start) : text.length;
    return text.slice(start, cut);
  });
}

/**
 * @param {string} text
 * @param {Buffer} wanted What the text before the cut must unpack to.
 * @param {number} low A cut that is too early.
 */
function earliestCut(text, wanted, low) {
  const isEnough = (/** @type {number} */ cut) => {
    try {
      return wanted.equals(unpack(text.slice(0, cut), wanted.length));
    } catch {
      return false;
    }
  };
  let high = text.length;
  while (high - low > CUT_WITHIN) {
    const middle = 5 * Math.floor((low + high) / 10);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/**
 * The same. Compressing takes seconds for each megabyte, so the last result for each form and kind is kept in the stage.
 * @param {string} form
 * @param {string} kind
 * @param {Uint8Array[]} layers
 */
export async function packLayersOnce(form, kind, layers) {
  const hash = createHash("sha256").update(await readFile(new URL(import.meta.url)));
  for (const layer of layers) hash.update(`${layer.length}`).update(layer);
  const [path, key] = [`${KEPT}/${form}-${kind}.txt`, hash.digest("hex")];
  const [keptKey, ...kept] = (await readFile(path, "utf8").catch(() => "")).split("\n");
  if (keptKey === key) return kept;
  const slices = packLayers(layers, kind);
  await mkdir(KEPT, { recursive: true });
  await writeFile(path, [key, ...slices].join("\n"));
  return slices;
}
