// The assets of a form that is one script. In lianliankan.html, its loader stands in for this file.
import { packReader } from "./unpack.js";

export const readPacked = packReader(PACKS);
