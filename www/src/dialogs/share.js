// Links to a puzzle or a replay, and code to embed it.
import { internal_puzzle, load, save, state } from "#wasm";
import { links, linkTo } from "../links.js";
import { formatOptions } from "../options.js";
import { button } from "../ui/dom.js";
import { copyField } from "./fields.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function shareDialog({ words, game, details }) {
  /**
   * @param {"puzzleLink" | "replayLink"} label
   * @param {string} url
   */
  const field = (label, url) => {
    // Closing the share sheet rejects, and is no fault.
    const send = () => navigator.share({ title: words.say("title"), url }).catch(() => {});
    return copyField(words, words.say(label), url, "share" in navigator && button(words.say("send"), send));
  };
  return [
    field("puzzleLink", linkTo([["puzzle", internal_puzzle(game)]])),
    details.cursor > 0 && field("replayLink", linkTo([["replay", save(game)]])),
  ];
}

/**
 * The options that give this puzzle to everyone.
 * @param {App} app
 * @returns {import("#wasm").Options}
 */
function puzzleOptions({ context, game }) {
  if (context.options?.seed !== undefined && context.options.board === undefined) return context.options;
  const first = load(internal_puzzle(game));
  const { board, gravity } = state(first);
  first.free();
  return { board, gravity };
}

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

/** @param {App} app */
export function embedDialog(app) {
  const { words } = app;
  const options = formatOptions(puzzleOptions(app));
  const attributes = options.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  // The end tag is split so that this script can itself be inlined in a page.
  const script = `<script src=${quoted(siblingOf("embed.js"))}></${"script"}>`;
  const source = quoted(linkTo(options)).replace(/&#38;/g, "&amp;");
  return [
    links.hasEmbedScript &&
      copyField(words, words.say("snippet"), `${script}\n<lianliankan-game${attributes}></lianliankan-game>`),
    copyField(
      words,
      words.say("iframe"),
      `<iframe src=${source} title=${quoted(words.say("title"))} width="100%" height="680"></iframe>`,
    ),
  ];
}

/** @param {string} name */
function siblingOf(name) {
  return links.page.replace(/[^/]*$/, name);
}
