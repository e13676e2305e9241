import assert from "node:assert/strict";
import { test } from "node:test";
import { beginAttempt, hear, loadPairs } from "../../www/src/engine/pairs.js";
import { DEFAULTS, pack, unpack } from "../../www/src/modes/pairs/activity.js";
import { readPlace, writePlace } from "../../www/src/modes/pairs/place.js";
import { listId } from "../../www/src/modes/pairs/sides.js";

await loadPairs();

const attemptAt = (count, seed) =>
  beginAttempt({ pairs: Array.from({ length: count }, (_, row) => [`${row}a`, `${row}b`]), seed });

test("a place in the longest list fits SCORM's 4,096 characters, and a damaged one is refused", () => {
  const fresh = attemptAt(1000, "1");
  const run = hear(
    attemptAt(1000, "week 3.5"),
    [{ Known: 3 }, { Confused: [5, 999] }, { Matched: 7 }],
    125,
    0,
  );
  const place = writePlace(run);
  assert.ok(place.length < 1500, String(place.length));
  assert.deepEqual(readPlace(place, fresh), run);
  const allWrong = Array.from({ length: 500 }, (_, n) => ({ Confused: [2 * n, 2 * n + 1] }));
  const worst = { ...hear(fresh, allWrong, 125, 0), roundMs: 3_600_000 };
  assert.ok(writePlace(worst).length < 3500);
  assert.deepEqual(readPlace(writePlace(worst), fresh), worst);
  assert.equal(readPlace(place, attemptAt(999, "1")), undefined);
  for (const text of [place.slice(0, 900), ""]) assert.equal(readPlace(text, fresh), undefined);
});

test("an activity survives its link, and a cut or changed link is refused", () => {
  const pairs = [
    ["</script>", "=1+1"],
    [{ image: "data:image/png;base64,AAAA", text: "猫" }, '🐱 "cat"'],
  ];
  const activity = { ...DEFAULTS, title: "Unit 3 <b>", seconds: 60, voices: ["en", ""], pairs };
  const text = pack(activity);
  assert.equal(encodeURIComponent(text), text);
  assert.deepEqual(unpack(`${text}。`), activity);
  assert.notEqual(listId(pairs), listId([...pairs].reverse()));
  for (let at = 0; at < text.length; at++) {
    assert.throws(() => unpack(text.slice(0, at)), { code: "bad_activity" });
    assert.throws(() => unpack(text.slice(0, at) + (text[at] === "0" ? "A" : "0") + text.slice(at + 1)), {
      code: "bad_activity",
    });
  }
  assert.throws(() => unpack(text.replace("1", "2")), { code: "newer_data" });
  for (const editions of [[["a", [0, 1e9]]], [["a", "b"]], [7], "x"])
    assert.throws(() => unpack(pack({ ...activity, editions })), { code: "bad_activity" });
  assert.throws(() => unpack(pack({ ...activity, seconds: -1 })), { code: "bad_activity" });
});
