import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { loadProgress, overview } from "../../www/src/engine/progress.js";
import { BACKDROPS, backdropFor } from "../../www/src/ui/art/backdrops.js";
import { chooseArt } from "../../www/src/ui/art/choose.js";
import { Pictures } from "../../www/src/ui/art/pictures.js";
import { chooseFaces, FIRST_FACES, SETS } from "../../www/src/ui/art/sets.js";

const idsIn = (folder) =>
  readdirSync(new URL(`../../www/src/ui/art/${folder}`, import.meta.url)).map((name) => name.split(".")[0]);
const idsOf = (list) => list.map(({ id }) => id).sort();
const FACES = Array.from({ length: 44 }, (_, index) => index);

test("every set and scene is listed, and two sets are open from the start", async () => {
  assert.deepEqual(idsOf(SETS), idsIn("sets"));
  assert.deepEqual(idsOf(BACKDROPS), idsIn("scenes"));
  await loadProgress();
  const { prizes } = overview({ records: {}, stars: {}, days: [] }, "2027-01-01");
  assert.deepEqual([idsOf(prizes), prizes.filter(({ lacking }) => lacking === 0).length], [idsOf(SETS), 2]);
  for (const { set } of BACKDROPS) assert.ok(idsOf(SETS).includes(set), set);
});

test("each of the first release's backgrounds has a backdrop of its own", () => {
  const ids = ["jade", "sky", "peach", "plum"].map((name) => backdropFor(name).id);
  assert.deepEqual(ids, ["tea-hills", "sky-palace", "peach-valley", "lanterns"]);
  assert.equal(backdropFor("desert").id, "desert");
  assert.equal(backdropFor("from a newer release").id, "tea-hills");
});

test("a hash orders the whole set, always in the same way, and no hash leaves it as it is", () => {
  assert.deepEqual(chooseFaces(FACES), FACES);
  for (const hash of [0, 1, 2 ** 32 - 1]) {
    const chosen = chooseFaces(FACES, hash);
    assert.notDeepEqual(chosen, FACES);
    assert.deepEqual(chosen, chooseFaces(FACES, hash));
    assert.deepEqual(
      chosen.sort((a, b) => a - b),
      FACES,
    );
  }
});

test("small boards show every face about equally often", () => {
  const counts = FACES.map(() => 0);
  for (let hash = 0; hash < 4400; hash++)
    for (const face of chooseFaces(FACES, hash).slice(0, 6)) counts[face]++;
  assert.ok(Math.min(...counts) > 500 && Math.max(...counts) < 700, String(counts));
});

test("tiles are blank while a set loads, show numbers once it is late, and take it when it comes", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let arrive;
  const pictures = new Pictures(
    () => {},
    () => new Promise((resolve) => (arrive = resolve)),
  );
  assert.equal(pictures.faces("food", 7), undefined);
  t.mock.timers.tick(1500);
  assert.deepEqual(pictures.faces("food", 7), []);
  await new Promise((resolve) => {
    pictures.onChange = resolve;
    arrive(FACES);
  });
  assert.deepEqual(pictures.faces("food", 7), chooseFaces(FACES, 7));
  assert.equal(pictures.faces("food", 7), pictures.faces("food", 7));
});

test("a game's art follows a chosen set, its chapter, the other settings, then its hash", async () => {
  const pictures = new Pictures(
    () => {},
    async (id) => FACES.map((face) => `${id} ${face}`),
  );
  await Promise.all(SETS.map(({ id }) => pictures.request(id)));
  const art = (settings, game) => {
    const all = { background: "auto", pictures: "food", tiles: "pictures", ...settings };
    const { backdrop, faces, fixedFaces } = chooseArt(pictures, all, game);
    return [backdrop.id, faces[0], fixedFaces[0]];
  };
  const [first] = chooseFaces(FACES, 14);
  assert.deepEqual(art({}, {}), ["tea-hills", "food 0", "food 0"]);
  assert.deepEqual(art({}, { hash: 14 }), ["lotus-pond", `food ${first}`, "food 0"]);
  assert.deepEqual(art({ background: "plum" }, { hash: 14 })[0], "lanterns");
  assert.deepEqual(art({ background: "plum" }, { hash: 14, chapter: "bamboo" }), [
    "bamboo",
    `food ${first}`,
    "food 0",
  ]);
  assert.deepEqual(art({ pictures: "classic" }, { hash: 14, chapter: "bamboo" }), [
    "bamboo",
    `animals ${first}`,
    "classic 0",
  ]);
  assert.deepEqual(art({ tiles: "numbers" }, { chapter: "bamboo" }), ["bamboo", undefined, undefined]);
});

test("a chapter whose set cannot load has the player's own", async () => {
  const pictures = new Pictures(
    () => {},
    async (id) => (id === "classic" ? FACES : Promise.reject(new Error())),
  );
  await Promise.all(["classic", "animals"].map((id) => pictures.request(id)));
  const settings = { background: "auto", pictures: "classic", tiles: "pictures" };
  assert.deepEqual(chooseArt(pictures, settings, { chapter: "bamboo" }).faces, FACES);
});

test("a small board fetches only the first faces, which are those of the first set", async () => {
  const [first, all] = [await FIRST_FACES.load(), await SETS[0].load()];
  assert.deepEqual(first.default, all.default.slice(0, FIRST_FACES.count));
  const settings = { background: "auto", pictures: "classic", tiles: "pictures" };
  for (const [game, wanted] of [
    [{ kinds: 8 }, FIRST_FACES.id],
    [{ kinds: 9 }, "classic"],
    [{ kinds: 8, hash: 1 }, "classic"],
  ]) {
    const pictures = new Pictures(
      () => {},
      async () => FACES,
    );
    chooseArt(pictures, settings, game);
    assert.deepEqual([...pictures.requests.keys()], [wanted]);
  }
});
