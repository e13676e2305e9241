import assert from "node:assert/strict";
import { test } from "node:test";
import { searchOutcome } from "../../www/src/engine/lab.js";
import { Items } from "../../www/src/game/store/storage.js";
import { readBoard } from "../../www/src/lab/intake.js";
import { Memory } from "../../www/src/lab/memory.js";
import { open } from "../../www/src/lab/opening.js";
import { afterMatch, dealOn } from "../../www/src/lab/positions.js";
import { readSearch, readSuite, writeSearch, writeSuite } from "../../www/src/lab/setup.js";
import {
  activeMistakes,
  allMistakes,
  casesOf,
  changeCases,
  DEFAULT_SUITE,
  edit,
  exposeMistake,
  goBack,
  resize,
  showTab,
  switchMistake,
} from "../../www/src/lab/state.js";
import { fixture, new_game, solve } from "./engine.js";
import { after, stateOn, study, textOf } from "./lab.js";

const draw = (text) => (state) => edit(state, { cells: study(text).cells });
const visit = (game, more) => (state) =>
  open(state, { game: study(game), setup: "", isResumed: false, ...more });

function freshStorage(name = "localStorage") {
  const stored = new Map();
  globalThis[name] = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
  return stored;
}
const openTab = () => Memory.of(new Items("test"), study("11"));

test("the lab follows the game until the user makes a board, and then keeps that", () => {
  assert.equal(textOf(after(stateOn("1221"), visit("1001")).study), "1001");
  const kept = after(stateOn("1221"), draw("303"), visit("1001"));
  assert.deepEqual([textOf(kept.study), kept.offersGame], ["303", true]);
  const borrowed = after(kept, (state) => exposeMistake(state, "visit_per_cell"), visit("1001"));
  assert.deepEqual([textOf(borrowed.study), textOf(after(borrowed, goBack).study)], ["1001", "303"]);
});

test("a link shows its own board, whatever has been played or drawn, and loses neither", () => {
  const link = { linked: study("1221 3443", "link"), setup: "0,0,0,3,scan,no_ring" };
  const opened = after(stateOn("11"), draw("303"), visit("1001 3443", link));
  assert.deepEqual([textOf(opened.study), writeSearch(opened)], ["1221 3443", link.setup]);
  assert.equal(textOf(after(opened, goBack).study), "303");
  const edited = after(opened, draw("55"));
  assert.equal(textOf(after(edited, visit("1001 3443", { ...link, isResumed: true })).study), "55");
  assert.equal(textOf(after(edited, visit("1001 3443", link)).study), "1221 3443");
});

test("making the board smaller and larger again loses nothing", () => {
  const sized = (rows, cols) => (state) => resize(state, rows, cols);
  assert.equal(
    textOf(after(stateOn("12 34 5*"), sized(2, 2), sized(1, 1), sized(3, 3)).study),
    "120 340 5*0",
  );
  assert.equal(textOf(after(stateOn("12 34"), sized(1, 2), draw("77"), sized(2, 2)).study), "77 00");
});

test("a mistake still goes wrong on its example after any other is switched on and off", () => {
  for (const first of allMistakes()) {
    for (const second of allMistakes().filter((other) => other !== first)) {
      const switched = [true, false].map((isOn) => (state) => switchMistake(state, second, isOn));
      const state = after(stateOn("11"), (state) => exposeMistake(state, first), ...switched);
      const search = {
        position: state.study,
        ends: state.study.picked,
        finder: state.finder,
        mistakes: activeMistakes(state),
      };
      assert.ok(searchOutcome(search).is_wrong, `${first}, ${second}`);
    }
  }
});

test("a match obeys the board's gravity and stones, and a deal keeps its shape and rule", () => {
  const position = {
    ...study("23 *4 11 55", "own", { gravity: "down" }),
    picked: [
      [2, 0],
      [2, 1],
    ],
  };
  assert.equal(textOf({ cells: afterMatch(position) }), "20 *3 04 55");
  const cells = dealOn(study("1111 1*01 1111 0110", "own", { ring: false }));
  assert.equal(textOf({ cells }).replace(/[1-9]/g, "1"), "1111 1*01 1111 0110");
  const game = new_game({ board: textOf({ cells }).replaceAll(" ", "\n"), ring: false });
  assert.equal(solve(game).type, "winnable");
});

test("the values of `lab` that have been released keep their meaning", () => {
  const { cells } = study("121");
  // That release dropped the whole value for one wrong cell.
  const corrected = { "9,9,0,0,scan": { finder: "scan", mistakes: [], badWords: ["9,9,0,0"] } };
  for (const [setup, meaning] of JSON.parse(fixture("formats/lab-links-v2.json")))
    assert.deepEqual(
      JSON.parse(JSON.stringify(readSuite(setup) ?? readSearch(setup, cells) ?? null)),
      corrected[setup] ?? meaning,
      setup,
    );
  const suite = { ...DEFAULT_SUITE, seed: 2 ** 32 - 1, turns: null, ring: false, stones: true, paths: false };
  assert.deepEqual(readSuite(writeSuite(suite)), { suite, badWords: [] });
});

test("the stored lab of version 1 opens whole, and is written back the same", () => {
  const [stored, text] = [freshStorage(), fixture("formats/lab-v1.json")];
  stored.set("test:lab", text);
  openTab().change({ brush: JSON.parse(text).brush });
  assert.deepEqual(JSON.parse(stored.get("test:lab")), JSON.parse(text));
});

test("a damaged item is set aside, and the lab opens on the game", () => {
  const sound = JSON.parse(fixture("formats/lab-v1.json"));
  const damages = [
    { study: null },
    { study: { ...sound.study, cells: [[1], [1, 2]] } },
    { study: { ...sound.study, picked: [[9, 9]] } },
    { mistakes: 3 },
    { tab: "x" },
    { suite: {} },
    { judge: { ...sound.judge, text: "1" } },
  ];
  for (const damage of damages) {
    const stored = freshStorage();
    stored.set("test:lab", JSON.stringify({ ...sound, ...damage }));
    assert.equal(textOf(openTab().state.study), "11", JSON.stringify(damage));
    assert.match([...stored.keys()].join(), /^test:kept-lab-\w+$/);
  }
});

test("a board that another tab made is not lost when this one stores its own", () => {
  freshStorage();
  const [first, second] = [openTab(), openTab()];
  second.change(draw("707")(second.state));
  first.change(draw("808")(first.state));
  const { state } = openTab();
  assert.deepEqual([textOf(state.study), textOf(after(state, goBack).study)], ["808", "707"]);
});

test("a judge's input is still there after a reload", () => {
  freshStorage();
  const memory = openTab();
  memory.change(readBoard(memory.state, "1 3\n7 0 7\n2\n1 1 1 3\n1 1 1 2\n0 0"));
  const state = after(openTab().state, visit("11"));
  assert.deepEqual([textOf(state.study), state.judge.queries, state.tab], ["707", 2, "search"]);
});

test("a search link with a wrong cell keeps its finder and its mistake, and names the cell", () => {
  const opened = (setup) => after(stateOn("11"), visit("121", { linked: study("121", "link"), setup }));
  const state = opened("0,0,5,2,scan,no_ring,no_rign");
  assert.deepEqual([writeSearch(state), state.badWords], ["0,0,0,2,scan,no_ring", ["0,0,5,2", "no_rign"]]);
  for (const damaged of ["0,0,0,0", "9,9,0,0", "1,0,0,0", "length,x", "1"])
    assert.equal(writeSearch(opened(damaged)), "0,0,0,2,bfs", damaged);
});

test("a judge's rule goes with its board, and the user's own rule stays", () => {
  const own = after(stateOn("11"), (state) => edit(state, { turns: 3, gravity: "left" }));
  const paste = (text) => (state) => readBoard(state, text);
  const judged = after(own, paste("1 3\n7 0 7\n1\n1 1 1 3\n0 0"));
  assert.equal(judged.study.ring, false);
  const { ring, turns, gravity } = after(judged, paste("1 2 1")).study;
  assert.deepEqual([ring, turns, gravity], [true, 3, "left"]);
});

/** A browser tab, which can load the page again and again. */
function browserTab() {
  freshStorage("sessionStorage");
  const session = globalThis.sessionStorage;
  const tab = {
    load(setup, more) {
      globalThis.sessionStorage = session;
      tab.memory = openTab();
      return tab.change(visit("11", { setup, ...more }));
    },
    change(change) {
      globalThis.sessionStorage = session;
      tab.memory.change(change(tab.memory.state));
      const { suite, file } = casesOf(tab.memory.state);
      return file?.name ?? suite.seed;
    },
  };
  return tab;
}
const reseed = (seed) => (state) => changeCases(state, { suite: { ...casesOf(state).suite, seed } });
const hide = (state) => changeCases(state, { file: { name: "hidden", text: fixture("lab/v2-cases.txt") } });
const RELOAD = { isResumed: true };

test("reloading a suite's link keeps a changed seed or hidden cases, and following it again does not", () => {
  for (const [change, kept] of [
    [reseed(8), 8],
    [hide, "hidden"],
  ]) {
    freshStorage();
    const tab = browserTab();
    assert.deepEqual([tab.load("cases,seed:7"), tab.change(change)], [7, kept]);
    assert.equal(tab.load("cases,seed:7", RELOAD), kept);
    assert.equal(tab.load("cases,seed:7", { ...RELOAD, isLocked: true }), 7);
    assert.deepEqual(
      [tab.load("cases,seed:7"), tab.load("cases,seed:7", RELOAD), tab.load("")],
      [7, 7, kept],
    );
  }
});

test("a link that is opened and used in another tab leaves this tab's cases alone", () => {
  for (const setup of ["", "cases,seed:7", "cases,seed:3"]) {
    freshStorage();
    const [mine, other] = [browserTab(), browserTab()];
    mine.load(setup);
    mine.change(reseed(8));
    assert.equal(other.load("cases,seed:3"), 3);
    mine.change(hide);
    assert.deepEqual([other.change(() => showTab("board")), other.change(() => showTab("cases"))], [3, 3]);
    assert.deepEqual([mine.load(setup, RELOAD), other.load("cases,seed:3", RELOAD)], ["hidden", 3]);
  }
});
