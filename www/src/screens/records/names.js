import { catalogue } from "../../engine/engine.js";
import { levelName } from "../../modes/names.js";
import { rulesInBrief } from "../../ui/words/rules.js";
import { clockText } from "../../ui/words/words.js";

/**
 * What a record is for, from its key: `relaxed/8x10x8/down+stones-6+no-ring/alone`, for instance.
 * @param {string} key
 * @param {import("../../ui/words/words.js").Words} words
 */
export function recordName(key, words) {
  const [mode, size, rules] = key.split("/");
  if (mode === "journey") return levelName(Number(size), words);
  if (!size) return words.name("mode", mode);
  const say = words.from("records");
  const preset = catalogue().presets.find(({ rows, cols, kinds }) => [rows, cols, kinds].join("x") === size);
  const [rows, cols, kinds] = size.split("x");
  /** @param {RegExp} pattern */
  const part = (pattern) => pattern.exec(rules)?.[1];
  const [seconds, stones, ice] = [part(/\+(\d+)s\b/), part(/stones-(\d+)/), part(/ice-(\d+)/)];
  const [gravity] = rules.split("+");
  const parts = [
    seconds && `${words.say("countdown")} ${clockText(1000 * Number(seconds))}`,
    preset ? words.name("preset", preset.name) : words.say("sizeIs", { rows, columns: cols }),
    !preset && Number(kinds) > 0 && words.say("kindsAre", { count: kinds }),
    gravity !== "none" && words.name("gravity", gravity),
    stones && say("stones", { count: stones }),
    ice && say("ice", { count: ice }),
    ...rulesInBrief(
      { gravity: "none", ring: !rules.includes("no-ring"), turns: part(/turns-(\w+)/) ?? 2 },
      words,
    ),
  ];
  return parts.filter(Boolean).join(" · ");
}
