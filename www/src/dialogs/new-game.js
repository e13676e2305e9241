// Choosing a mode, and a game within it.
import { internal_catalogue } from "#wasm";
import { daily, deal, isScreenUpright, isUnfinished, journey, today } from "../sessions.js";
import { streak } from "../store/progress.js";
import { button, h, setChildren } from "../ui/dom.js";
import { gravityPicture, stars } from "../ui/icons.js";
import { choices } from "./fields.js";

/** @typedef {import("../app.js").App} App */

/** @param {import("../sessions.js").Context} context */
const pageOf = ({ mode }) => (mode === "journey" || mode === "daily" ? mode : "relaxed");

/** @param {App} app */
export function newGameDialog(app) {
  const { words, context } = app;
  const pages = { relaxed: relaxedPage, journey: journeyPage, daily: dailyPage };
  const page = h("div", { class: "page" });
  /** @param {keyof typeof pages} mode */
  const turnTo = (mode) => setChildren(page, ...pages[mode](app));
  const chosen = pageOf(context);
  turnTo(chosen);
  const values = /** @type {const} */ (["relaxed", "journey", "daily"]);
  return [
    choices(
      { name: "mode", legend: words.say("mode"), values, chosen },
      (mode) => [words.name("mode", mode)],
      turnTo,
    ),
    page,
  ];
}

/**
 * A way back to the game that this one replaced, or to another mode's unfinished game.
 * @param {App} app
 * @param {string} slot
 */
function continueButton(app, slot) {
  const isReplaced = app.wayBack.replaced?.context.slot === app.context.slot;
  if (isReplaced && pageOf(app.context) === slot) {
    return button(app.words.say("lastGame"), () => app.wayBack.goBack());
  }
  const waiting = slot === app.context.slot ? undefined : app.store.games.read(slot);
  const isOffered = waiting && isUnfinished(waiting);
  waiting?.game.free();
  return isOffered && button(app.words.say("continue"), () => app.resume(slot));
}

/** @param {App} app */
function relaxedPage(app) {
  const { words, context, state } = app;
  const { presets, gravities } = internal_catalogue();
  const last = context.mode === "relaxed" ? context.asked : undefined;
  /** @type {import("#wasm").Preset | "custom"} */
  let size = last?.preset ?? (last?.rows ? "custom" : "medium");
  let gravity = last?.gravity ?? "none";

  const defaults = { rows: state.rows, cols: state.cols, kinds: context.options?.kinds ?? 10 };
  const inputs = Object.entries(defaults).map(([name, value]) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      name,
      value,
      min: 1,
      max: name === "kinds" ? 42 : 50,
    }),
  );
  const labels = inputs.map((input) => h("label", {}, words.say(/** @type {"rows"} */ (input.name)), input));
  const custom = h(
    "div",
    { class: "numbers", hidden: size !== "custom", onkeyup: (event) => event.key === "Enter" && start() },
    ...labels,
  );
  const problem = h("p", { class: "fault", role: "alert" });

  const start = () => {
    const numbers = Object.fromEntries(inputs.map((input) => [input.name, Number(input.value)]));
    try {
      app.switchTo(deal({ ...(size === "custom" ? numbers : { preset: size }), gravity }));
    } catch (error) {
      problem.textContent = words
        .explain(error)
        .replace(/\b(rows|cols|kinds)\b/g, (name) => words.say(/** @type {"rows"} */ (name)));
    }
  };
  /** @param {string} name */
  const sizeFace = (name) => {
    const [, rows, cols, kinds] = presets.find(([preset]) => preset === name) ?? [];
    const sides = isScreenUpright() ? [cols, rows] : [rows, cols];
    return [
      words.name("preset", name),
      rows !== undefined &&
        h("small", {}, `${words.say("sizeIs", ...sides)} · ${words.say("kindsAre", kinds)}`),
    ];
  };
  const sizes = /** @type {const} */ ([...presets.map(([name]) => name), "custom"]);
  return [
    choices({ name: "size", legend: words.say("size"), values: sizes, chosen: size }, sizeFace, (value) => {
      size = value;
      custom.hidden = value !== "custom";
    }),
    custom,
    choices(
      { name: "gravity", legend: words.say("gravity"), values: gravities, chosen: gravity },
      (name) => [gravityPicture(name), h("small", {}, words.name("gravity", name))],
      (value) => {
        gravity = value;
      },
    ),
    h(
      "div",
      { class: "buttons footer" },
      problem,
      continueButton(app, "relaxed"),
      button(words.say("start"), start, "button primary"),
    ),
  ];
}

/** @param {App} app */
function journeyPage(app) {
  const { words } = app;
  const earned = app.store.progress().stars;
  const levels = internal_catalogue().pars.map((_, index) => {
    const level = index + 1;
    const count = earned[level] ?? 0;
    const isOpen = level === 1 || count > 0 || earned[level - 1] > 0;
    const label = `${words.say("level", level)}, ${isOpen ? words.say("stars", count) : words.say("locked")}`;
    const attributes = {
      type: "button",
      class: isOpen && !count && "current",
      disabled: !isOpen,
      "aria-label": label,
    };
    return h(
      "button",
      { ...attributes, onclick: () => app.switchTo(journey(level)) },
      String(level),
      stars(count, label),
    );
  });
  const waiting = continueButton(app, "journey");
  return [
    h("p", {}, words.say("journeyIntro")),
    h("div", { class: "levels" }, ...levels),
    waiting && h("div", { class: "buttons footer" }, waiting),
  ];
}

/** @param {App} app */
function dailyPage(app) {
  const { words, store } = app;
  const date = today();
  const { days } = store.progress();
  const run = streak(days, date);
  const dateText = new Date().toLocaleDateString(words.tag, {
    weekday: "long",
    month: "long",
    day: "numeric",
  });
  const start = () => (app.context.date === date ? app.dialog.close() : app.switchTo(daily(store)));
  return [
    h("p", { class: "date" }, dateText),
    h("p", {}, words.say(days.includes(date) ? "dailyDone" : "dailyIntro")),
    run > 0 && h("p", { class: "tag" }, words.say("streak", run)),
    h("div", { class: "buttons footer" }, button(words.say("start"), start, "button primary")),
  ];
}
