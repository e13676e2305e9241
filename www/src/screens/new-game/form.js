// The choices of New game, and the options that they stand for.
import { catalogue } from "../../engine/engine.js";
import { inSlot } from "../../game/store/games.js";

/** @typedef {import("../../engine/engine.js").Options} Options */
/** @typedef {ReturnType<typeof formOf>} Form */
/** @typedef {(asked: Options) => import("../../game/store/games.js").Context} ContextFor */

export const AMOUNTS = /** @type {const} */ (["none", "few", "many"]);
/** The share of the cells that is "many": as much as a seed can always place. */
const MOST = { stones: 1 / 10, ice: 1 / 4 };

/**
 * The game whose choices a mode's form starts from: that mode's last, whatever has been played since.
 * @param {string} mode
 * @param {Pick<import("../../shell/app/view.js").View, "context" | "game" | "saved">} view
 */
export const lastChosen = (mode, view) =>
  [
    view.context.mode === mode && !view.context.arcade ? view : view.saved.games.peek(inSlot(mode)),
    view,
  ].find((played) => played?.context.asked && played.context.mode !== "puzzle" && !played.context.arcade);

/**
 * @param {Options | undefined} last
 * @param {{rows: number, cols: number, kinds: number}} size What Custom starts from.
 */
export function formOf(last = {}, { rows, cols, kinds }) {
  /** @param {keyof typeof MOST} name @returns {(typeof AMOUNTS)[number]} */
  const amountOf = (name) => {
    const share = Number(last[name] ?? 0) / (rows * cols * MOST[name]);
    return share > 0.6 ? "many" : share > 0 ? "few" : "none";
  };
  return {
    size: /** @type {string} */ (last.preset ?? (last.rows ? "custom" : "medium")),
    rows: String(rows),
    cols: String(cols),
    kinds: String(kinds),
    gravity: last.gravity ?? "none",
    stones: amountOf("stones"),
    ice: amountOf("ice"),
    ring: /** @type {"open" | "walled"} */ (last.ring === false ? "walled" : "open"),
    turns: String(last.turns ?? 2),
  };
}

/**
 * Whatever is as by default is left out.
 * @param {Form} form
 * @returns {Options}
 */
export function optionsOf(form) {
  const preset = catalogue().presets.find(({ name }) => name === form.size);
  const size = preset ?? { rows: Number(form.rows), cols: Number(form.cols), kinds: Number(form.kinds) };
  const cells = size.rows * size.cols;
  /** @param {keyof typeof MOST} name */
  const count = (name) => Math.floor((cells * MOST[name] * AMOUNTS.indexOf(form[name])) / 2);
  // The cells that stones leave must be even.
  const stones =
    form.stones === "none" ? 0 : Math.max(count("stones") - ((cells - count("stones")) % 2), 2 - (cells % 2));
  const ice = form.ice === "none" ? 0 : Math.max(count("ice"), 1);
  return {
    ...(preset ? { preset: preset.name } : size),
    gravity: form.gravity,
    ...(stones > 0 && { stones }),
    ...(ice > 0 && { ice }),
    ...(form.ring === "walled" && { ring: false }),
    ...(form.turns !== "2" && { turns: /** @type {Options["turns"]} */ (Number(form.turns) || "any") }),
  };
}
