import { CHOICES } from "../store/settings.js";
import { languageOf } from "../words/words.js";
import { choices } from "./fields.js";

/** @param {import("../app.js").App} app */
export function settingsDialog(app) {
  const { words, store } = app;
  // The host page or a link may have chosen another language.
  const isOverruled = languageOf(store.settings.language) !== words.language;
  const shown = { ...store.settings, ...(isOverruled && { language: words.language }) };
  const names = /** @type {const} */ (["language", "theme", "background", "tiles", "sound", "stuck", "warn"]);
  return names.map((name) =>
    choices(
      {
        name,
        legend: words.say(name === "stuck" ? "stuckSetting" : name),
        values: CHOICES[name],
        chosen: shown[name],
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
