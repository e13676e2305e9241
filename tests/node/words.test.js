import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { CHOICES } from "../../www/src/game/store/settings.js";
import en from "../../www/src/ui/words/en.js";
import zh from "../../www/src/ui/words/zh.js";
import { internal_catalogue } from "./engine.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const slots = (text) => [...new Set(text.match(/\{\d\}/g))].sort();
const moduleErrors = Object.fromEntries(
  [...read("crates/rules/src/error.rs").matchAll(/^ +\w+ "(\w+)" "(.*)",$/gm)].map((match) => match.slice(1)),
);

/** The phrases that screens bring with them, by language and file. */
const screens = { en: {}, zh: {} };
const SOURCE = new URL("../../www/src/", import.meta.url);
for (const file of readdirSync(SOURCE, { recursive: true }).map((name) => name.replaceAll("\\", "/"))) {
  if (!file.endsWith("words.js") || file.startsWith("ui/words/")) continue;
  const { default: phrases } = await import(new URL(file, SOURCE));
  for (const language of ["en", "zh"]) screens[language][file] = phrases[language];
}

function flatten(value, path = "") {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}/${key}`));
}

test("Chinese has every English phrase, name and error, with the same slots", () => {
  assert.ok(Object.keys(moduleErrors).length > 20);
  const english = new Map(flatten({ ...en, screens: screens.en, errors: { ...en.errors, ...moduleErrors } }));
  const chinese = new Map(flatten({ ...zh, screens: screens.zh }));
  assert.deepEqual([...chinese.keys()].sort(), [...english.keys()].sort());
  for (const [path, text] of chinese) {
    assert.deepEqual(slots(text), slots(english.get(path)), path);
    // What is only slots and signs, or a name, is the same in any language.
    if (/[a-z]{2}/i.test(english.get(path)) && !/^\/tag$|\/en$/.test(path))
      assert.match(text, /\p{Script=Han}/u, path);
  }
});

test("every preset, gravity and setting has a name", () => {
  const { presets, gravities } = internal_catalogue();
  assert.deepEqual(Object.keys(en.names.gravity), gravities);
  assert.deepEqual(Object.keys(en.names.preset), [...presets.map(({ name }) => name), "custom"]);
  const { lesson, overruled, speed, background, pictures, ...offered } = CHOICES;
  assert.deepEqual(Object.keys(en.names.speed).sort(), [...speed].sort());
  for (const choice of Object.values(offered).flat())
    assert.ok(screens.en["settings/words.js"][choice], choice);
});

test("the interface reference lists every error code", () => {
  const reference = read("docs/interface.md");
  // Those that begin with `long_` are sentences of the code `too_long`.
  for (const code of Object.keys(moduleErrors).filter((name) => !name.startsWith("long_")))
    assert.ok(reference.includes(`\`${code}\``), code);
});
