import { COMMANDS } from "../commands.js";
import { h } from "../ui/dom.js";
import { rulePictures } from "../ui/icons.js";

/** @param {import("../app.js").App} app */
export function helpDialog({ words }) {
  const keys = [
    ["← ↑ → ↓", "moveKeys"],
    ["Enter / Space", "pickKeys"],
    ["L", "lightKeys"],
    ...Object.entries(COMMANDS).flatMap(([name, { key }]) => (key ? [[key, name]] : [])),
  ];
  const rows = keys.map(([key, phrase]) =>
    h(
      "div",
      {},
      h("dt", {}, words.say(/** @type {import("../words/words.js").Phrase} */ (phrase))),
      h("dd", {}, h("kbd", {}, key)),
    ),
  );
  return [
    rulePictures(),
    h("p", {}, words.say("rules")),
    h("p", {}, words.say("fairness")),
    h("h3", {}, words.say("keys")),
    h("dl", { class: "keys" }, ...rows),
  ];
}
