// Links to a puzzle or a replay, and code to embed it.
import { internal_puzzle, save } from "#wasm";
import { links, linkTo } from "../links.js";
import { formatOptions } from "../options.js";
import { firstPosition } from "../sessions.js";
import { button, h } from "../ui/dom.js";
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
    localWarning(words),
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
  const { board, gravity } = firstPosition(game);
  const on_stuck = context.options?.on_stuck;
  return { board, gravity, ...(on_stuck && { on_stuck }) };
}

/** @param {App["words"]} words */
function localWarning(words) {
  const isLocal = /^(file:|\w+:\/\/(localhost|127\.0\.0\.1)[:/])/.test(links.page);
  return isLocal && h("p", { class: "small" }, words.say("localOnly"));
}

/** @param {string} text */
const quoted = (text) => `"${text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

/** @param {App} app */
export function embedDialog(app) {
  const { words } = app;
  const options = formatOptions(puzzleOptions(app));
  const language = app.host.getAttribute("lang");
  if (language) options.push(["lang", language]);
  const attributes = options.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  // The end tag is split so that this script can itself be inlined in a page.
  const script = `<script src=${quoted(siblingOf("embed.js"))}></${"script"}>`;
  const source = quoted(linkTo(options)).replace(/&#38;/g, "&amp;");
  return [
    localWarning(words),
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
