import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleOf as firstPuzzle, Game } from "../../www/src/engine/game.js";
import { answerResult } from "../../www/src/engine/races.js";
import { loadPupil, loadRivals } from "../../www/src/game/followers.js";
import {
  boardsWithGhosts,
  changeProfile,
  ghostOn,
  keepGhost,
  profileIn,
} from "../../www/src/game/store/races.js";
import { exportFile, importFile } from "../../www/src/game/store/transfer.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { challengeOf, challengeWriter, openChallenge } from "../../www/src/modes/race/challenge.js";
import { pairsDealer } from "../../www/src/modes/race/duel/deals.js";
import { endOf } from "../../www/src/modes/race/rivals.js";
import { newDevice } from "./device.js";
import * as api from "./engine.js";
import { playAny } from "./game.js";

await Promise.all([loadRivals(), loadPupil(), loadEarnings()]);

const { fixture } = api;
const puzzleOf = (save) => firstPuzzle({ mode: "replay" }, save);
const firstBoard = (save) => api.state(api.load(puzzleOf(save))).board;

/** The save of a game after a few matches. */
const begun = (context) => playAny(new Game(context), 2).write("replay");

test("every challenge of version 1 opens whole", () => {
  for (const { text, name, answers_ms, first, matches, tenths, help } of JSON.parse(
    fixture("formats/challenge-v1.json"),
  )) {
    const { rival } = challengeOf(text);
    const end = endOf(rival.save);
    const rows = firstBoard(rival.save).map((row) => row.join(" "));
    const answered = rival.answer && answerResult(rival.answer, rival.save).standing.sides[0].finish_ms;
    assert.deepEqual([rival.name, answered, rows.join("/")], [name, answers_ms, first]);
    assert.deepEqual([new Game({ mode: "puzzle" }, rival.save).snapshot.matches, end.help], [matches, help]);
    assert.equal(end.finish_ms && Math.floor(end.finish_ms / 100), tenths);
  }
});

test("every answer of version 2 opens whole", () => {
  for (const { text, ...expected } of JSON.parse(fixture("formats/challenge-v2.json"))) {
    const { names, standing } = answerResult(text, challengeOf(text).rival.save);
    const sides = standing.sides.map(({ done, finish_ms, help }) => ({ done, finish_ms, help }));
    assert.deepEqual({ names, winner: standing.winner, sides }, expected);
  }
});

test("a challenge deals the same board by the same rules, whatever dealt it", () => {
  const contexts = [
    { mode: "relaxed", options: { preset: "expert", gravity: "inward", seed: "a&b=c 周三+1" } },
    {
      mode: "relaxed",
      options: {
        rows: 6,
        cols: 6,
        stones: [
          [1, 1],
          [4, 4],
        ],
        ice: 3,
        turns: "any",
        ring: false,
        seed: "007",
      },
    },
    {
      mode: "puzzle",
      options: {
        shape: [
          [0, 1, 1, 0],
          [1, 1, 1, 1],
        ],
        on_stuck: "wait",
        seed: "s",
      },
    },
    { mode: "puzzle", options: { board: "A A B\nC C B" } },
    { mode: "countdown", seconds: 60, options: { preset: "small", seed: "c" } },
    { mode: "journey", level: 96 },
    { mode: "daily", date: "2026-12-25" },
    { mode: "guided" },
  ];
  for (const context of contexts) {
    const save = begun(context);
    const text = challengeWriter(save, context)("Mei");
    const { rival } = challengeOf(text);
    assert.match(text, /^llc1\./);
    assert.equal(puzzleOf(rival.save), puzzleOf(save), JSON.stringify(context));
    assert.deepEqual(api.state(api.load(rival.save)).board, api.state(api.load(save)).board);
  }
});

test("a board that its origin no longer deals is carried whole", () => {
  const save = begun({ mode: "journey", level: 3 });
  const { origin, rival } = challengeOf(challengeWriter(save, { level: 4 })(""));
  assert.deepEqual([origin, firstBoard(rival.save)], [{}, firstBoard(save)]);
});

test("a save of the first release is a challenge, and other text is not", () => {
  const save = fixture("formats/save-v1.txt").trim();
  assert.deepEqual(
    api.state(api.load(challengeOf(`${save}.`).rival.save)).board,
    api.state(api.load(save)).board,
  );
  for (const text of ["", "llc", "hello"]) assert.throws(() => challengeOf(text), { code: "not_a_save" });
});

test("a cut or damaged challenge is refused with its cause", () => {
  const text = challengeWriter(begun({ mode: "guided" }), {})("");
  assert.throws(() => openChallenge(text.slice(0, -12), newDevice()), { code: "cut_save" });
  assert.throws(() => openChallenge(text.replace("llc1.", "llc1.A"), newDevice()), { code: "damaged_save" });
});

test("the ghost that is kept is the quickest with no help, and old Dailies make room", () => {
  const { items } = newDevice();
  const save = begun({ mode: "guided" });
  const keep = (board, time_ms, assisted) => {
    keepGhost(items, board, { time_ms, assisted, save });
    return ghostOn(items, board).time_ms;
  };
  const wins = [
    [50, true],
    [60, true],
    [90, false],
    [10, true],
    [95, false],
    [80, false],
  ];
  assert.deepEqual(
    wins.map((win) => keep("level-1", ...win)),
    [50, 50, 90, 90, 90, 80],
  );
  for (let year = 2001; year <= 2062; year++) keep(`daily-${year}-01-01`, 1, false);
  const boards = boardsWithGhosts(items);
  assert.deepEqual([boards.length, boards[0], boards.at(-1)], [61, "daily-2003-01-01", "level-1"]);
});

function assertHoldsFixture({ items, games }) {
  assert.deepEqual(profileIn(items), { ladder: 3, name: "梅", size: "usual" });
  assert.deepEqual(boardsWithGhosts(items), ["daily-2026-12-25", "level-1"]);
  assert.equal(endOf(ghostOn(items, "level-1").save).finish_ms, ghostOn(items, "level-1").time_ms);
  const races = games.names().map((name) => games.peek(name));
  assert.deepEqual(races.map(({ context }) => context.rivals[0].kind).sort(), ["best", "computer", "friend"]);
  for (const { context, game } of races) {
    assert.equal(game.matches, 2);
    assert.ok(endOf(context.rivals[0].save).finish_ms > 0);
  }
}

test("stored races of version 1 open whole, and travel in the export file", () => {
  const store = newDevice();
  Object.assign(localStorage, JSON.parse(fixture("formats/storage-v1-races.json")));
  assertHoldsFixture(store);
  for (const file of [exportFile({ store }), fixture("formats/export-v1-races.json")]) {
    const other = newDevice();
    importFile({ store: other }, file);
    assertHoldsFixture(other);
  }
});

test("an import never moves a player down the ladder, and a damaged ghost stops all of it", () => {
  const store = newDevice();
  changeProfile(store.items, { ladder: 6 });
  const file = JSON.parse(fixture("formats/export-v1-races.json"));
  const cut = structuredClone(file);
  cut.races.ghosts["level-1"].save = "llk1.AAAA";
  assert.throws(() => importFile({ store }, JSON.stringify(cut)), { code: "cut_save" });
  assert.deepEqual(store.items.names(), ["races"]);
  importFile({ store }, JSON.stringify(file));
  assert.equal(profileIn(store.items).ladder, 6);
});

test("a damaged rival stops an import, and is left out of an export", () => {
  const store = newDevice();
  const file = JSON.parse(fixture("formats/export-v1-races.json"));
  const { rival } = file.games.race;
  for (const [damaged, code] of [
    [{ ...rival, save: rival.save.slice(0, 50) }, "cut_save"],
    [{ ...rival, kind: "nobody" }, "bad_data"],
    [{ ...rival, rung: "2" }, "bad_data"],
    ["junk", "bad_data"],
  ]) {
    file.games.race.rival = damaged;
    assert.throws(() => importFile({ store }, JSON.stringify(file)), { code });
    assert.deepEqual(store.items.names(), []);
  }
  store.items.write("game-race", { ...file.games.race, rival: { ...rival, save: "llk1.AAAA" } });
  const [text, other] = [exportFile({ store }), newDevice()];
  importFile({ store: other }, text);
  assert.equal(other.games.peek("game-race").game.matches, 2);
  assert.match(JSON.parse(text).kept["game-race"], /llk1\.AAAA/);
});

test("two teams see every pair of a list before any comes again", () => {
  const pairs = Array.from({ length: 12 }, (_, row) => [`front ${row}`, `back ${row}`]);
  const deal = pairsDealer({ pairs, per_round: 4, turns: 2 }, {});
  let round = { plan: [] };
  const threeRounds = () =>
    [1, 2, 3].flatMap(() => {
      round = deal(round.plan);
      return api.state(api.load(round.puzzle)).faces.flat().filter(Boolean);
    });
  for (let pass = 0; pass < 2; pass++) assert.deepEqual(threeRounds().sort(), pairs.flat().sort());
});
