// Best times and scores, and the file that carries all progress to another device.
import { internal_catalogue } from "#wasm";
import { isUnfinished } from "../sessions.js";
import { fault } from "../store/storage.js";
import { button, download, h } from "../ui/dom.js";
import { clockText } from "../words/words.js";

/** @typedef {import("../app.js").App} App */

const LARGEST_FILE = 10_000_000;

/**
 * @param {App} app
 * @param {string} key
 */
function nameOf({ words }, key) {
  const [mode, size, gravity] = key.split("/");
  if (mode === "journey") return words.say("level", size);
  if (mode !== "relaxed") return words.name("mode", mode);
  const preset = internal_catalogue().presets.find(([, ...numbers]) => numbers.join("x") === size);
  const [rows, cols, kinds] = size.split("x");
  const parts = preset
    ? [words.name("preset", preset[0])]
    : [words.say("sizeIs", rows, cols), Number(kinds) && words.say("kindsAre", kinds)];
  return [...parts, gravity !== "none" && words.name("gravity", gravity)].filter(Boolean).join(" · ");
}

/**
 * @param {App} app
 * @param {"alone" | "assisted"} help
 */
function table(app, help) {
  const { words } = app;
  const records = Object.entries(app.store.progress().records).filter(([key]) => key.endsWith(`/${help}`));
  if (records.length === 0) return help === "alone" && h("p", {}, words.say("noRecords"));
  records.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const headings = [words.say(help === "alone" ? "game" : "assisted"), words.say("time"), words.say("score")];
  const rows = records.map(([key, { time_ms, score }]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(app, key)),
      h("td", {}, clockText(time_ms)),
      h("td", {}, String(score)),
    ),
  );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows),
  );
}

/** @param {App} app */
export function recordsDialog(app) {
  const { words, store } = app;
  const problem = h("p", { class: "fault", role: "alert" });
  const picker = h("input", { type: "file", hidden: true, onchange: () => importPicked() });

  async function importPicked() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw fault("not_progress");
      const text = await file.text();
      if (!picker.isConnected) return;
      const { language } = store.settings;
      const slots = store.importFile(text, isUnfinished);
      const imported = slots.includes(app.context.slot) && store.games.read(app.context.slot);
      app.dialog.close();
      if (imported) app.play(imported);
      const { language: importedLanguage, ...rest } = store.settings;
      app.changeSettings(importedLanguage === language ? rest : store.settings);
      app.notice.tell({ text: app.words.say("imported"), tone: "good" });
    } catch (error) {
      problem.textContent = `${file.name}: ${words.explain(error)}`;
      picker.value = "";
    }
  }

  const exportAll = () => {
    store.games.touch(app);
    download("lianliankan-progress.json", store.exportFile(), "application/json");
  };
  const buttons = [
    button(words.say("importFile"), () => picker.click()),
    button(words.say("exportFile"), exportAll),
  ];
  return [
    table(app, "alone"),
    table(app, "assisted"),
    problem,
    h("div", { class: "buttons" }, picker, ...buttons),
  ];
}
