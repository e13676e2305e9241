import { COMMANDS, run } from "../commands.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @param {import("../app.js").App} app */
export function menuDialog(app) {
  const names = /** @type {const} */ (["autoplay", "share", "records", "settings", "embed", "help"]);
  const items = names.map((name) => {
    const onclick = () => {
      if (name === "autoplay") app.dialog.close();
      run(app, name);
    };
    const disabled = COMMANDS[name].can?.(app) === false;
    const label = name === "autoplay" && app.adviser.isAutoplaying ? "stop" : name;
    return h("button", { type: "button", disabled, onclick }, icon(name), app.words.say(label));
  });
  return [h("div", { class: "menu-items" }, ...items), h("p", { class: "small" }, app.words.say("credit"))];
}
