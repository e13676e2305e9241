// What element.js loads for its first board.
import url from "#modules/game_bg.wasm";
import { loadApi } from "../../engine/api.js";
import { loadBytes } from "../../engine/bytes.js";
import { startEngine } from "../../engine/engine.js";
import { loadBoardReader } from "../../engine/game.js";
import { links } from "../links.js";

export { Contents } from "../element/contents.js";

if (FORM === "npm") {
  links.hasEmbedScript = false;
  // It shares lianliankan.js with its user, who may call the exports or set `board` once an element is ready.
  startEngine(loadBytes(url), loadApi(), loadBoardReader());
} else {
  links.page = new URL("../index.html", import.meta.url).href;
  startEngine(loadBytes(url));
}
