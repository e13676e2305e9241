import { CHOICES } from "../store/settings.js";
import { choices } from "./fields.js";

/** @param {import("../app.js").App} app */
export function settingsDialog(app) {
  const { words, store } = app;
  const names = /** @type {const} */ (["language", "theme", "background", "tiles", "sound", "stuck", "warn"]);
  return names.map((name) =>
    choices(
      {
        name,
        legend: words.say(name === "stuck" ? "stuckSetting" : name),
        values: CHOICES[name],
        chosen: store.settings[name],
      },
      (value) => [words.name("choice", value)],
      (value) => {
        app.changeSettings({ [name]: value });
        // A new language rebuilds the dialog.
        /** @type {HTMLElement | null} */ (
          app.dialog.element.querySelector(`[name=${name}]:checked`)
        )?.focus();
      },
    ),
  );
}
