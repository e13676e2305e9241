// The start of each form that is one script, with every module inside it. Nothing is fetched, so it works from a file,
// across origins and on hosts that refuse `.wasm`.
import url from "#modules/game_bg.wasm";
import { loadApi } from "../../engine/api.js";
import { loadBytes } from "../../engine/bytes.js";
import { startEngine } from "../../engine/engine.js";
import { loadBoardReader } from "../../engine/game.js";
import { Contents } from "../element/contents.js";
import { defineElement } from "../element/element.js";

export function startWhole() {
  // Once an element is ready, its page may call the exports, or set `board` and read the new game at once.
  // A published activity of pairs has no reader of boards.
  startEngine(
    loadBytes(url),
    loadApi(),
    loadBoardReader().catch(() => {}),
  );
  defineElement({ loadContents: async () => Contents });
}
