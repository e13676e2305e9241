import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { OPTIONAL } from "../../www/build/words.js";
import { catalogue as listed } from "../../www/src/engine/engine.js";
import { CHOICES } from "../../www/src/game/store/settings.js";
import { BACKDROPS } from "../../www/src/ui/art/backdrops.js";
import { LENDERS, loadChapter } from "../../www/src/ui/art/chapters.js";
import { loadSet, OPENINGS, SETS } from "../../www/src/ui/art/sets.js";
import { LanguageChoice } from "../../www/src/ui/words/choice.js";
import { LANGUAGES } from "../../www/src/ui/words/languages.js";
import { loadWords, Words } from "../../www/src/ui/words/words.js";
import "./game.js";

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const catalogue = (folder, name) => JSON.parse(read(`www/locales/${folder}/${name}.json`));
const moduleErrors = Object.fromEntries(
  [...read("crates/rules/src/error.rs").matchAll(/^ +\w+ "(\w+)" "(.*)",$/gm)].map(([, code, text]) => [
    code,
    JSON.parse(`"${text}"`).replace(/\{\d\}/g, "{$&}"),
  ]),
);

function flatten(value, path) {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}/${key}`));
}

/** Every text of a language, by catalogue and key. */
const textsOf = (folder, except = []) =>
  new Map(
    readdirSync(at(`www/locales/${folder}`))
      .filter((file) => file.endsWith(".json") && !except.includes(file))
      .map((file) => file.replace(".json", ""))
      .flatMap((name) => flatten(catalogue(folder, name), name)),
  );

const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();

test("every folder of www/locales is listed, under an id of its own", () => {
  const folders = readdirSync(at("www/locales")).filter((name) => !name.includes("."));
  assert.deepEqual(LANGUAGES.map(({ folder }) => folder).sort(), folders.sort());
  assert.equal(new Set(LANGUAGES.map(({ id }) => id)).size, folders.length);
  assert.ok(CHOICES.language.includes("zh") && CHOICES.overruled.includes("zh"));
});

for (const { folder, tag } of LANGUAGES) {
  test(`${folder} has every key and plural form, with the same placeholders`, () => {
    assert.ok(Object.keys(moduleErrors).length > 20);
    const isLeftOut = (file) => !tag.startsWith("zh") && !existsSync(at(`www/locales/${folder}/${file}`));
    const english = textsOf("en", OPTIONAL.filter(isLeftOut));
    const others = Object.entries(moduleErrors).filter(([code]) => !english.has(`unreadable/${code}`));
    const wanted = new Map(folder === "en" ? [] : flatten(Object.fromEntries(others), "common/errors"));
    // Some languages have a further form for millions, which nothing here counts.
    const plurals = new Intl.PluralRules(tag);
    const pluralCategories = new Set(["other", ...Array.from({ length: 200 }, (_, n) => plurals.select(n))]);
    for (const [path, text] of english) {
      const stem = path.replace(/_(one|other)$/, "");
      const other = english.has(`${stem}_one`) && english.get(`${stem}_other`);
      if (other) for (const form of pluralCategories) wanted.set(`${stem}_${form}`, other);
      else if (!wanted.has(path)) wanted.set(path, text);
    }
    const texts = textsOf(folder);
    assert.deepEqual([...texts.keys()].sort(), [...wanted.keys()].sort());
    for (const [path, text] of texts) {
      // Arabic says these by the noun's form alone.
      const implied = tag === "ar" && /_(zero|one|two)$/.test(path) ? "{{count}}" : "";
      assert.deepEqual(placeholders(text + implied), placeholders(wanted.get(path) + implied), path);
      // What is only placeholders and signs is the same in any language.
      const hasWords = /[a-z]{2}/i.test(wanted.get(path).replace(/\{\{.*?\}\}/g, ""));
      if (tag.startsWith("zh") && hasWords) assert.match(text, /\p{Script=Han}/u, path);
    }
  });

  test(`${folder} has a name of its own for each picture of a set or a chapter`, async () => {
    for (const { id } of LENDERS) {
      const names = catalogue(folder, `pictures-${id}`);
      const faces = await loadSet(id, LENDERS);
      assert.deepEqual(Object.keys(names).sort(), faces.map((face) => face.id).sort());
      assert.equal(new Set(Object.values(names)).size, faces.length, id);
    }
    const borrowers = [
      ...BACKDROPS.map(({ id }) => loadChapter(id)),
      ...OPENINGS.map(({ id }) => loadSet(id)),
    ];
    for (const faces of await Promise.all(borrowers)) {
      const names = faces.map(({ set, id }) => catalogue(folder, `pictures-${set}`)[id]);
      assert.equal(new Set(names.filter(Boolean)).size, faces.length, String(names));
    }
  });
}

test("the readers' errors are in English as the modules say them, and in Chinese once asked for", async () => {
  for (const [code, text] of Object.entries(catalogue("en", "unreadable")))
    assert.equal(text, moduleErrors[code]);
  const words = new Words("zh");
  await words.load(["common", "unreadable"]);
  assert.equal(words.explain({ _sentence: "no_board" }), catalogue("zh-Hans", "unreadable").no_board);
});

test("every preset, gravity, set, backdrop and setting has a name", () => {
  const { presets, gravities } = listed();
  const { names } = catalogue("en", "common");
  const ids = (list) => list.map(({ id }) => id);
  assert.deepEqual(Object.keys(names.gravity), gravities);
  assert.deepEqual(Object.keys(names.preset), [...presets.map(({ name }) => name), "custom"]);
  assert.deepEqual(Object.keys(names.set), ids(SETS));
  assert.deepEqual(Object.keys(names.backdrop), ids(BACKDROPS));
  const { language, lesson, overruled, speed, background, pictures, edge, ...offered } = CHOICES;
  for (const id of edge) assert.ok(catalogue("en", "album")[`edge_${id}`], id);
  assert.deepEqual(Object.keys(names.speed).sort(), [...speed].sort());
  for (const choice of Object.values(offered).flat()) assert.ok(catalogue("en", "settings")[choice], choice);
});

test("a catalogue comes when it is needed, and follows a change of language", async () => {
  const choice = new LanguageChoice(() => {});
  const choose = (language) => {
    choice.choose(null, { language, overruled: "none" });
    return choice.ready;
  };
  const stars = (count) => choice.words.from("album")("stars", { count });
  await choose("en");
  assert.equal(choice.words.catalogues.album, undefined);
  await loadWords(["album"]);
  assert.deepEqual([0, 1, 2].map(stars), ["0 stars", "1 star", "2 stars"]);
  await choose("zh");
  assert.equal(stars(1), catalogue("zh-Hans", "album").stars_other.replace("{{count}}", "1"));
});

test("the language changes though pictures' names cannot be had, and a refused change can be made again", async () => {
  const choice = new LanguageChoice(() => {});
  const choose = async (language) => {
    choice.choose(null, { language, overruled: "none" });
    await choice.ready;
    return choice.words.language;
  };
  await choose("en");
  await assert.rejects(loadWords(["pictures-missing"]));
  assert.equal(await choose("zh"), "zh");
  // These came before the connection went.
  choice.words.catalogues["pictures-missing"] = {};
  assert.equal(await choose("en"), "en");
  choice.words.catalogues.missing = {};
  assert.equal(await choose("zh"), "en");
  delete choice.words.catalogues.missing;
  assert.equal(await choose("zh"), "zh");
});

test("a catalogue that cannot be had is replaced by English, or else by a sentence that says so", async () => {
  const words = Object.assign(new Words("zh"), {
    source: { loadCommon: () => Promise.reject(new Error("offline")) },
  });
  assert.equal(words.say("hint"), catalogue("zh-Hans", "first").loadFailed);
  await words.load(["first"]);
  assert.equal(words.say("hint"), "Hint");
  await assert.rejects(words.load(["missing"]));
});

test("the interface reference lists every error code", () => {
  const reference = read("docs/interface.md");
  // Those that begin with `long_` are sentences of the code `too_long`.
  for (const code of Object.keys(moduleErrors).filter((name) => !name.startsWith("long_")))
    assert.ok(reference.includes(`\`${code}\``), code);
});
