// Which sound, and which pulse, answers what happens in a game.
import { HIGHEST_POP } from "./sounds.js";

/** @typedef {import("../../engine/engine.js").Effect} Effect */
/** @typedef {import("../../engine/engine.js").Clock} Clock */

/** Every so many matches of a combo get a sting, grander each time. */
const STING_EVERY = 5;
const TICKING_SECONDS = 10;
const LAST_SECONDS = 3;

/** @type {Partial<Record<Effect["type"], string>>} */
const PLAIN = {
  selected: "clack",
  different: "clack",
  deselected: "putDown",
  detour: "blocked",
  boxed: "blocked",
  frozen: "iceTap",
  hinted: "hint",
  shuffled: "shuffle",
  earned: "earned",
  hammer: "hammer",
  undone: "undo",
  won: "won",
  lost: "lost",
};

/**
 * The sounds of one action. A win's tune takes the place of lesser ones.
 * @param {Effect[]} effects
 */
export function soundsOf(effects) {
  const isWin = effects.some(({ type }) => type === "won");
  return effects.flatMap((effect) => {
    if (effect.type === "spent") return effect.item === "freeze" ? "freeze" : [];
    if (effect.type === "earned" && isWin) return [];
    if (effect.type !== "matched") return PLAIN[effect.type] ?? [];
    const { combo, thawed } = effect;
    const hasSting = combo > 0 && combo % STING_EVERY === 0 && !isWin;
    return [
      `pop${Math.max(1, Math.min(combo, HIGHEST_POP))}`,
      ...(thawed.length > 0 ? ["crack"] : []),
      ...(hasSting ? [`sting${Math.min(combo / STING_EVERY, 3)}`] : []),
    ];
  });
}

/**
 * The tick, if any, between two readings of a clock.
 * @param {Clock} before
 * @param {Clock} now
 */
export function ticksOf(before, now) {
  const [had, has] = [before, now].map(({ time_left_ms }) => Math.ceil((time_left_ms ?? Infinity) / 1000));
  const ticks = now.running && has < had && has > 0 && has <= TICKING_SECONDS;
  return ticks ? [has <= LAST_SECONDS ? "lastTick" : "tick"] : [];
}

/**
 * A vibration that grows with the combo.
 * @param {Effect} effect
 */
export const pulseOf = (effect) =>
  effect.type === "matched"
    ? 6 + 3 * Math.min(effect.combo, 8)
    : effect.type === "won" && [30, 60, 30, 60, 90];
