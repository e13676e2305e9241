/**
 * A file's text, from UTF-8, UTF-16 with a byte-order mark, or GBK.
 * @param {ArrayBuffer} buffer
 */
export function decode(buffer) {
  const mark = new Uint8Array(buffer.slice(0, 2)).join();
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[mark];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: !marked }).decode(buffer);
  } catch {
    return new TextDecoder("gbk").decode(buffer);
  }
}
