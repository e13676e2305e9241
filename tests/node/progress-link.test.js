// Progress in a link and a QR code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addProgress, progressIn } from "../../www/src/game/store/earnings.js";
import { packJson } from "../../www/src/game/store/packed.js";
import { packProgress, takeProgress, unpackProgress } from "../../www/src/game/store/progress-link.js";
import { changeProfile, profileIn } from "../../www/src/game/store/races.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { newDevice } from "./device.js";
import { fixture } from "./engine.js";

globalThis.location = new URL("https://school.example/games/lianliankan/");
const { parametersOf } = await import("../../www/src/shell/links.js");
const { progressLinks } = await import("../../www/src/screens/move/links.js");
await loadEarnings();

const NONE = { records: {}, stars: {}, days: [], late_days: [], top: {} };
const carriedBy = (link) => unpackProgress(parametersOf(new URL(link)).get("progress"));

function deviceWith(progress, profile = {}) {
  const store = newDevice();
  addProgress(store, { ...NONE, ...progress });
  changeProfile(store.items, profile);
  return { store };
}

/** A player who has won so many levels, and about three in four of so many days. */
function played(levels, days, seed = 1) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const progress = structuredClone(NONE);
  for (let level = 1; level <= levels; level++) {
    progress.stars[level] = 1 + below(3);
    for (const help of below(3) ? ["alone"] : ["alone", "assisted"])
      progress.records[`journey/${level}/none/${help}`] = { time_ms: below(300_000), score: 10 * below(900) };
  }
  for (let day = 1; day <= days; day++) {
    const date = new Date(Date.UTC(2026, 10, day)).toISOString().slice(0, 10);
    [progress.days, progress.days, progress.late_days][below(4)]?.push(date);
  }
  return progress;
}

test("a link of version 1 opens whole", () => {
  const { link, progress, ladder } = JSON.parse(fixture("formats/progress-link-v1.json"));
  for (const address of [link, `${link}。快来`, `${link}?from=singlemessage`])
    assert.deepEqual(carriedBy(address), { progress, ladder });
});

test("a device keeps the better of its own and a link's, however often it takes the link", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const [sent, own] = [played(2 * seed, 9 * seed, seed), played(25, 60, 99 + seed)];
    const { link } = progressLinks(deviceWith(sent, { ladder: seed % 7, name: "Sender" }));
    const device = deviceWith(own, { ladder: 3, name: "Receiver" });
    takeProgress(device, carriedBy(link));
    takeProgress(device, carriedBy(link));

    const better = (part, choose) =>
      Object.fromEntries(
        Object.keys({ ...sent[part], ...own[part] }).map((key) => [
          key,
          choose([sent, own].flatMap((side) => side[part][key] ?? [])),
        ]),
      );
    const union = (part) => [...new Set([...sent[part], ...own[part]])].sort();
    assert.deepEqual(progressIn({ items: device.store.items }), {
      stars: better("stars", (stars) => Math.max(...stars)),
      records: better("records", (bests) => ({
        time_ms: Math.min(...bests.map(({ time_ms }) => time_ms)),
        score: Math.max(...bests.map(({ score }) => score)),
      })),
      days: union("days"),
      late_days: union("late_days"),
      top: {},
    });
    assert.deepEqual(profileIn(device.store.items), {
      ladder: Math.max(3, seed % 7),
      name: "Receiver",
      size: "",
    });
  }
});

test("as progress grows the code drops the best times, then the link does, and the code goes last", (t) => {
  const outcomes = [
    [0, 0],
    [24, 30],
    [110, 365],
    [1000, 1825],
    [3000, 3650],
  ].map(([levels, days]) => {
    const progress = played(levels, days);
    const { link, code } = progressLinks(deviceWith(progress));
    t.diagnostic(`${levels} levels, ${days} days: a link of ${link.length}, a code of ${code?.length}`);
    return [link, code].map((address) => {
      if (!address) return "none";
      const carried = carriedBy(address).progress;
      const isWhole = Object.keys(carried.records).length === Object.keys(progress.records).length;
      assert.deepEqual(carried, isWhole ? progress : { ...progress, records: {} });
      return isWhole ? "whole" : "brief";
    });
  });
  assert.deepEqual(outcomes.map(String), [
    "whole,whole",
    "whole,whole",
    "whole,brief",
    "brief,brief",
    "brief,none",
  ]);
});

test("a link that is cut, changed, unsound or newer is refused", () => {
  const { whole } = packProgress(deviceWith(played(9, 9)));
  const sound = { levels: [1], stars: [3], days: [20_000], late_days: [], ladder: 0 };
  assert.deepEqual(unpackProgress(packJson(1, sound)).progress, {
    ...NONE,
    stars: { 1: 3 },
    days: ["2024-10-04"],
  });
  const flaws = [
    { stars: [4] },
    { stars: [] },
    { levels: [-1] },
    { days: [0.5] },
    { days: [1e12] },
    { ladder: "1" },
    { bests: [["no key", 1, 1]] },
    { top: [1] },
    { padding: " ".repeat(2_000_000) },
  ];
  const damaged = [
    ...Array.from(whole, (_, end) => whole.slice(0, end)),
    `${whole.slice(0, 20)}AA${whole.slice(22)}`,
    packJson(1, null),
    ...flaws.map((flaw) => packJson(1, { ...sound, ...flaw })),
  ];
  for (const text of damaged) assert.throws(() => unpackProgress(text), { code: "bad_data" }, text);
  assert.throws(() => unpackProgress(packJson(2, sound)), { code: "newer_data" });
});
