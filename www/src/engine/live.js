// The WebAssembly module for live rooms. `loadLive()` must have resolved before any of it is called.
import url from "#modules/live_bg.wasm";
import { onDemand } from "./on-demand.js";

export {
  ClassHost,
  ClassPupil,
  Friends,
  friends_sizes as friendsSizes,
  Gate,
  protocol,
  read_class_notice as readClassNotice,
  screen_packet as screenPacket,
  write_header as writeHeader,
} from "#modules/live.js";

/** @typedef {import("#modules/live.js").ShownFriend} ShownFriend */
/** @typedef {import("#modules/live.js").ClassDesk} ClassDesk */
/** @typedef {import("#modules/live.js").ClassLine} ClassLine */
/** @typedef {import("#modules/live.js").ClassNotice} ClassNotice */
/** @typedef {import("#modules/live.js").ClassOrder} ClassOrder */
/** @typedef {import("#modules/live.js").ClassOutcome} ClassOutcome */
/** @typedef {import("#modules/live.js").ClassSight} ClassSight */
/** @typedef {import("#modules/live.js").ClassTask} ClassTask */

export const loadLive = onDemand(() => import("#modules/live.js"), url);
