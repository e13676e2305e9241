import assert from "node:assert/strict";
import { test } from "node:test";
import { DEFAULTS, pack, unpack } from "../../www/src/modes/pairs/activity.js";
import { readPlace, writePlace } from "../../www/src/modes/pairs/place.js";
import * as runs from "../../www/src/modes/pairs/run.js";
import { listId } from "../../www/src/modes/pairs/sides.js";

const clearAll = (run, rows) => rows.reduce(runs.clear, run);

test("a missed pair comes back among others, and only first tries count", () => {
  let run = runs.newRun(6, "7");
  run = runs.afterRound(clearAll(runs.miss(run, [1]), [0, 1, 2]), 2, 1000);
  assert.deepEqual([run.round, runs.knownCount(run), runs.triedRows(run).length], [1, 2, 3]);
  run = runs.afterRound(clearAll(run, [3, 4, 5]), 2, 500);
  assert.deepEqual([run.pass, run.earlierRounds, run.due, runs.rowsToDeal(run)], [1, 2, [1], [1, 2, 3, 4]]);
  // Rows 2 and 3 are there only to choose among.
  run = runs.afterRound(clearAll(runs.miss(run, [2, 3]), [1, 2, 3, 4]), 1, 1);
  assert.deepEqual(
    [run.stage, run.misses, runs.knownCount(run), run.ms],
    ["finished", [0, 1, 0, 0, 0, 0], 5, 1501],
  );
});

test("a right pair with no path is known, whatever follows, and a missed one stays missed", () => {
  const run = runs.know(runs.miss(runs.know(runs.newRun(3, "7"), 0), [0, 1]), 1);
  assert.deepEqual([run.known, run.missed, run.misses], [[0], [1], [0, 1, 0]]);
});

test("a pupil who always misses finishes after three passes, and practice changes no result", () => {
  const stumble = (run) => runs.afterRound(clearAll(runs.miss(run, [0]), [0, 1]), 1, 10);
  const done = stumble(stumble(stumble(runs.newRun(2, "7"))));
  assert.deepEqual([done.stage, done.misses], ["finished", [3, 0]]);
  const again = stumble(runs.practise(done));
  assert.deepEqual([again.stage, again.due], ["practising", [0]]);
  const practised = runs.afterRound(clearAll(again, [0, 1]), 1, 10);
  assert.deepEqual([practised.stage, practised.misses, practised.ms], ["finished", [3, 0], 30]);
});

test("only a perfect result is 100", () => {
  assert.deepEqual([runs.percent(999, 1000), runs.percent(2, 3), runs.percent(3, 3)], [99, 67, 100]);
});

test("a place in the longest list fits SCORM's 4,096 characters, and a damaged one is refused", () => {
  const fresh = runs.newRun(1000, "1");
  const run = clearAll(runs.miss(runs.know(runs.newRun(1000, "week 3.5"), 3), [5, 999]), [7]);
  const place = writePlace(run);
  assert.ok(place.length < 1500, String(place.length));
  assert.deepEqual(readPlace(place, fresh), run);
  assert.equal(readPlace(place, runs.newRun(999, "1")), undefined);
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
  assert.throws(() => unpack(pack({ ...activity, seconds: -1 })), { code: "bad_activity" });
});
