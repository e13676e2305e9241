/** The colours of a tile's side, as RGBA, by the `edge` setting. The board has its own for the first. @type {Record<string, number>} */
export const EDGES = {
  ivory: 0,
  jade: 0x2f9e78ff,
  porcelain: 0x2f5fb8ff,
  lacquer: 0xb3261eff,
  ebony: 0x33302eff,
  blossom: 0xee86acff,
  amethyst: 0x8a5cc9ff,
};
