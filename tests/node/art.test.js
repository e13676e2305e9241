import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { loadProgress, overview } from "../../www/src/engine/progress.js";
import { BACKDROPS, backdropFor } from "../../www/src/ui/art/backdrops.js";
import { LENDERS, loadChapter } from "../../www/src/ui/art/chapters.js";
import { chooseArt } from "../../www/src/ui/art/choose.js";
import { pandaMood, rivalMood } from "../../www/src/ui/art/mascot/moods.js";
import { Pictures } from "../../www/src/ui/art/pictures.js";
import { chooseFaces, loadSet, OPENINGS, SETS } from "../../www/src/ui/art/sets.js";

const MOST_ENDLESS_KINDS = 24;

const idsIn = (folder) =>
  readdirSync(new URL(`../../www/src/ui/art/${folder}`, import.meta.url)).map((name) => name.split(".")[0]);
const idsOf = (list) => list.map(({ id }) => id).sort();
const FACES = Array.from({ length: 44 }, (_, index) => ({ id: index, colors: [index % 11] }));

/** Each set of pictures and each chapter, with its faces. */
const GROUPS = await Promise.all([
  ...SETS.filter(({ id }) => id !== "mahjong").map(async ({ id }) => [id, await loadSet(id)]),
  ...BACKDROPS.map(async ({ id }) => [id, await loadChapter(id)]),
]);

/** How many faces have the commonest colour. */
function mostAlike(faces) {
  const colors = faces.flatMap((face) => face.colors);
  return Math.max(...colors.map((color) => colors.filter((other) => other === color).length));
}

test("every set and scene is listed, and two sets are open from the start", async () => {
  assert.deepEqual(idsOf(LENDERS), idsIn("sets"));
  assert.deepEqual(idsOf(BACKDROPS), idsIn("scenes"));
  await loadProgress();
  const all = overview({ records: {}, stars: {}, days: [] }, "2027-01-01").prizes;
  const prizes = all.filter(({ setting }) => setting === "pictures");
  assert.deepEqual([idsOf(prizes), prizes.filter(({ lacking }) => lacking === 0).length], [idsOf(SETS), 2]);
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
      chosen.sort((a, b) => a.id - b.id),
      FACES,
    );
  }
});

test("small boards show every face about equally often", () => {
  const counts = FACES.map(() => 0);
  for (let hash = 0; hash < 4400; hash++)
    for (const face of chooseFaces(FACES, hash).slice(0, 6)) counts[face.id]++;
  assert.ok(Math.min(...counts) > 500 && Math.max(...counts) < 700, String(counts));
});

test("a board's faces are spread over the colours, and any face may be among them", (t) => {
  const sizes = [5, 10, 15, 20];
  const worst = sizes.map(() => 0);
  for (const [id, faces] of GROUPS) {
    const seen = new Set();
    for (let seed = 0; seed < 500; seed++) {
      const chosen = chooseFaces(faces, seed ? Math.imul(seed, 2654435761) >>> 0 : undefined);
      for (const face of chosen.slice(0, 10)) seen.add(face);
      // The first set's own order begins as it was released, with two red faces in five.
      for (const [n, kinds] of sizes.entries())
        if (seed || kinds > 5) worst[n] = Math.max(worst[n], mostAlike(chosen.slice(0, kinds)));
    }
    assert.equal(seen.size, faces.length, id);
  }
  t.diagnostic(`of ${sizes} kinds, at most ${worst} share a colour`);
  assert.deepEqual(worst, [1, 2, 3, 5]);
});

test("each chapter has a face for every kind of its levels", () => {
  const faces = Object.fromEntries(GROUPS);
  const text = readFileSync(
    new URL("../../crates/play/src/modes/journey/levels.txt", import.meta.url),
    "utf8",
  );
  const levels = [...text.matchAll(/^level=([\d.]+) .*kinds=(\d+)/gm)];
  assert.ok(levels.length >= 96);
  for (const [, level, kinds] of levels) {
    const { id } = BACKDROPS[Math.ceil(level / 8) - 1];
    assert.ok(faces[id].length >= Math.max(kinds, MOST_ENDLESS_KINDS), `${id}, level ${level}`);
  }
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
    async (id) => FACES.map((face) => ({ ...face, id: `${id} ${face.id}` })),
  );
  await Promise.all([...SETS, ...BACKDROPS].map(({ id }) => pictures.request(id)));
  const art = (settings, game) => {
    const all = { background: "auto", pictures: "food", tiles: "pictures", ...settings };
    const { backdrop, faces, fixedFaces } = chooseArt(pictures, all, game);
    return [backdrop.id, faces[0]?.id, fixedFaces[0]?.id];
  };
  const [{ id: first }] = chooseFaces(FACES, 14);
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
    `bamboo ${first}`,
    "classic 0",
  ]);
  assert.deepEqual(art({ tiles: "numbers" }, { chapter: "bamboo" }), ["bamboo", undefined, undefined]);
});

test("a chapter whose set cannot load has the player's own", async () => {
  const pictures = new Pictures(
    () => {},
    async (id) => (id === "classic" ? FACES : Promise.reject(new Error())),
  );
  await Promise.all(["classic", "bamboo"].map((id) => pictures.request(id)));
  const settings = { background: "auto", pictures: "classic", tiles: "pictures" };
  assert.deepEqual(chooseArt(pictures, settings, { chapter: "bamboo" }).faces, FACES);
});

test("a small board fetches only the first faces of its set or its chapter", async () => {
  const drawings = (faces) => faces.map(({ id, layers }) => [id, layers]);
  for (const { id, of, count } of OPENINGS) {
    const [first, all] = [await loadSet(id), Object.fromEntries(GROUPS)[of]];
    assert.deepEqual(drawings(first), drawings(all.slice(0, count)));
  }
  const settings = { background: "auto", pictures: "classic", tiles: "pictures" };
  for (const [game, wanted] of [
    [{ kinds: 4, chapter: "tea-hills" }, "first-animals"],
    [{ kinds: 8 }, "first-faces"],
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

test("the panda answers combos, wins and danger, and a rival the state of the race", () => {
  const panda = (status, combo, time_left_ms = null) => pandaMood(status, { combo, time_left_ms });
  assert.deepEqual(
    [1, 2, 4, 5].map((combo) => panda("playing", combo)),
    ["calm", "glad", "glad", "cheer"],
  );
  assert.deepEqual(
    [
      panda("playing", 9, 9999),
      panda("stuck", 0),
      panda("paused", 9, 1),
      panda("won", 0, 1),
      panda("lost", 9, 0),
    ],
    ["worried", "worried", "calm", "cheer", "sad"],
  );
  const rival = (done, winner = null) => rivalMood(1, { sides: [{ done: 10 }, { done }], winner });
  assert.deepEqual(
    [rival(12), rival(10), rival(8), rival(6), rival(12, 0), rival(6, 1)],
    ["glad", "calm", "calm", "worried", "sad", "cheer"],
  );
});
