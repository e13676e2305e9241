// The WebAssembly module for live rooms. `loadLive()` must have resolved before any of it is called.
import url from "#modules/live_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  Friends,
  friends_sizes as friendsSizes,
  Gate,
  protocol,
  screen_packet as screenPacket,
  write_header as writeHeader,
} from "#modules/live.js";

/** @typedef {import("#modules/live.js").ShownFriend} ShownFriend */

export const loadLive = onDemand(() => import("#modules/live.js"), url);
