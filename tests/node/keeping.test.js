// What a player finds again after a reload, another tab, midnight, or trouble with storage.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dailyContext, today } from "../../www/src/game/dates.js";
import { dealContext, relaxedContext } from "../../www/src/game/sessions.js";
import { Store } from "../../www/src/game/store/store.js";
import { exportFile, importFile } from "../../www/src/game/store/transfer.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { lastChosen } from "../../www/src/screens/new-game/form.js";
import { newDevice } from "./device.js";
import * as api from "./engine.js";
import { playAny, playWell, take } from "./game.js";
import { DAY_MS, level, openTab, pass, SMALL, shown, started, stored, win } from "./tab.js";

globalThis.location = new URL("http://localhost/");
const { parametersOf } = await import("../../www/src/shell/links.js");
await loadEarnings();
beforeEach(newDevice);

const fixture = (name) => api.fixture(`formats/${name}`);
const relaxed = (seed, cols = 4) => relaxedContext({ ...SMALL, cols, seed });
const boardOf = (tab) => tab.snapshot.state.board;
const recordsOf = (tab) => Object.keys(shown(tab).records).map((key) => key.split("/", 2).join(" "));
const troublesOf = ({ store }) => store.items.troubles.map(({ type, error }) => error?.code ?? type);
const unfinishedIn = ({ games }) =>
  games
    .names()
    .map((name) => games.peek(name))
    .filter(({ game }) => game.unfinished);
/** The matches of each unfinished game that a new visit would find, the latest first. */
const waiting = () => unfinishedIn(new Store("key")).map(({ game }) => game.matches);

function reload(tab, link) {
  tab.close();
  return openTab(link);
}

test("a reload resumes the game, with its clock and its history", async () => {
  const first = await started(relaxed("a"));
  const dealt = boardOf(first);
  playAny(first.game, 3);
  first.dispatch({ type: "undo" });
  pass(90_000);
  const before = api.state(first.game.exported);
  // A killed browser never closes its tab, and gives no time back.
  assert.equal(api.state(api.load(stored("game-relaxed").save)).elapsed_ms, 90_000);
  const tab = await reload(first);
  assert.deepEqual(api.state(tab.game.exported), before);
  for (const type of ["redo", "undo", "undo", "undo"]) assert.ok(tab.dispatch({ type }));
  assert.deepEqual(boardOf(tab), dealt);
});

test("a paid hint is shown again after a reload, once the board is, and costs nothing more", async () => {
  const first = await started(level(9));
  const [hinted] = first.game.dispatch({ type: "hint" }).effects;
  pass(2000);
  const left = first.snapshot.hints_left;
  const tab = await reload(first);
  const heard = [];
  tab.subscribers.add(({ effects }) => void heard.push(...effects));
  tab.dispatch({ type: "resume" });
  assert.deepEqual([heard, tab.snapshot.hints_left], [[{ type: "resumed" }, hinted], left]);
  assert.ok(Number.isInteger(left));
});

test("games that were restarted, replaced or left can be had back after a reload", async () => {
  const first = await openTab(SMALL);
  for (const matches of [1, 2]) {
    playAny(first.game, matches);
    first.start(relaxed(`after ${matches}`));
    assert.equal(first.store.games.peek(first.autosave.displaced).game.matches, matches);
  }
  playAny(first.game, 3);
  for (const type of ["undo", "undo", "undo", "restart"]) first.dispatch({ type });
  const tab = await reload(first);
  const [restarted, replaced] = unfinishedIn(tab.store);
  assert.deepEqual(waiting(), [0, 2, 1]);
  tab.resume(restarted.name);
  while (tab.dispatch({ type: "redo" }));
  tab.resume(replaced.name);
  assert.deepEqual([tab.snapshot.matches, waiting()], [2, [2, 3, 1]]);
});

test("New game starts from its mode's last choices, whatever was played since", async () => {
  const tab = await started(relaxedContext({ preset: "large", gravity: "down" }));
  tab.start(dealContext({ mode: "countdown", slot: "countdown", seconds: 120 }, { preset: "small" }));
  tab.start(level(1));
  const view = { context: tab.context, game: tab.snapshot, saved: tab.store };
  const [first, second] = ["relaxed", "countdown"].map((mode) => lastChosen(mode, view).context);
  assert.deepEqual(
    [first.asked, second.asked, second.seconds],
    [{ preset: "large", gravity: "down" }, { preset: "small" }, 120],
  );
});

test("a Daily that was begun on its day counts, wherever midnight or another day's has left it", async () => {
  const link = { daily: today() };
  const first = await openTab(link);
  playWell(first.game, 10);
  pass(DAY_MS);
  const tab = await reload(first, link);
  assert.equal(tab.snapshot.matches, 10);
  tab.start(dailyContext(today()));
  win(tab);
  tab.start(dailyContext(link.daily));
  assert.equal(tab.snapshot.matches, 10);
  win(tab);
  assert.deepEqual([shown(tab).streak, stored("game-daily").date], [2, today()]);
});

test("a past day's game that was set aside goes on, and stays late", async () => {
  const tab = await started(dailyContext("2026-12-01"));
  playWell(tab.game, 2);
  for (const date of ["2026-12-02", "2026-12-01"]) tab.start(dailyContext(date));
  assert.deepEqual([tab.snapshot.matches, tab.context.isLate, waiting()], [2, true, [2]]);
});

test("a Daily with auto-play in it adds no day", async () => {
  const tab = await started(dailyContext(today()));
  tab.dispatch({ type: "autoplay" });
  win(tab);
  assert.deepEqual([tab.snapshot.state.status, shown(tab).days], ["won", []]);
});

test("a puzzle link survives chat apps, and leaves the game in progress alone", async () => {
  const friend = await started(relaxedContext({ preset: "expert", gravity: "down" }));
  const dealt = boardOf(friend);
  const hash = `#puzzle=${playAny(friend.game).write("puzzle")}`;
  newDevice();
  const own = await started(relaxed("own"));
  playAny(own.game);
  for (const address of [
    { search: "?from=singlemessage&isappinstalled=0", hash },
    ...["?from=timeline", "&utm_source=x", "。快来玩"].map((end) => ({ search: "", hash: hash + end })),
  ]) {
    const tab = await openTab(parametersOf(address));
    const { board, gravity, score } = tab.snapshot.state;
    assert.deepEqual([board, gravity, score, api.hint(tab.game.exported).safe], [dealt, "down", 0, true]);
  }
  assert.deepEqual(boardOf(await openTab()), boardOf(own));
});

test("a replay shared from its middle is whole, and links keep waiting when stuck", async () => {
  const first = await openTab({ board: "[[1,2,3,4,4],[2,1,3,5,5]]", on_stuck: "wait" });
  take(first.game, [0, 3, 0, 4]);
  take(first.game, [1, 3, 1, 4]);
  const replay = await openTab({ replay: first.game.write("replay") });
  replay.dispatch({ type: "redo" });
  const again = await openTab({ replay: replay.game.write("replay") });
  assert.deepEqual([again.snapshot.position, again.snapshot.log_length], [0, 2]);
  const { game } = await openTab({ puzzle: again.game.write("puzzle") });
  assert.equal(playAny(game, 3).snapshot.state.status, "stuck");
});

test("two tabs keep each other's records, and an idle one overwrites no game", async () => {
  const idle = await started(relaxed("shared"));
  playAny((await openTab()).game, 2);
  pass(10_000);
  idle.close();
  for (const tab of [await openTab(SMALL), await openTab({ ...SMALL, cols: 6 })]) win(tab);
  const tab = await openTab();
  assert.deepEqual([tab.snapshot.matches, recordsOf(tab)], [2, ["relaxed 4x4x4", "relaxed 4x6x4"]]);
});

test("with storage full, play goes on and the player is told once", async () => {
  localStorage.leaveRoom(0);
  const tab = await started(relaxed("a"));
  win(tab);
  assert.deepEqual([troublesOf(tab), recordsOf(tab)], [["unavailable"], ["relaxed 4x4x4"]]);
});

test("with no room to set a game aside it is not overwritten, and both are stored once there is room", async () => {
  const tab = await started(relaxed("old", 10));
  playAny(tab.game, 5);
  localStorage.leaveRoom(20);
  tab.start(relaxed("new"));
  playAny(tab.game);
  assert.deepEqual([waiting(), troublesOf(tab)], [[5], ["unavailable"]]);
  localStorage.leaveRoom(Infinity);
  playAny(tab.game);
  assert.deepEqual(waiting(), [2, 5]);
});

test("a stored win stays until there is room for what it earns", async () => {
  const win = { time_ms: 9, score: 9, assisted: false, level: 1, stars: 2 };
  new Store("key").items.write("win-a", { win, at: 1 });
  localStorage.leaveRoom(-1000);
  await openTab();
  localStorage.leaveRoom(Infinity);
  await openTab();
  assert.deepEqual([stored("progress").stars, stored("win-a")], [{ 1: 2 }, null]);
});

test("a tab whose write once failed erases no record, and stores its own later", async () => {
  const tab = await started(relaxed("a"));
  localStorage.leaveRoom(0);
  win(tab);
  localStorage.leaveRoom(Infinity);
  win(await openTab({ ...SMALL, cols: 8 }));
  tab.start(relaxed("b", 6));
  win(tab);
  assert.deepEqual(recordsOf(await openTab()), ["relaxed 4x4x4", "relaxed 4x6x4", "relaxed 4x8x4"]);
});

test("moves that a tab could not store are set aside when another tab takes their slot", async () => {
  const tab = await started(relaxed("a"));
  localStorage.leaveRoom(0);
  playAny(tab.game, 3);
  localStorage.leaveRoom(Infinity);
  playAny((await started(relaxed("b"))).game);
  tab.catchUp();
  assert.deepEqual(waiting().sort(), [1, 3]);
});

test("an item that cannot be read is explained and kept", async () => {
  const wrapped = (save) => JSON.stringify({ version: 1, at: 1, mode: "puzzle", save });
  for (const [name, text, code] of [
    ["game-relaxed", wrapped(fixture("save-v1.txt").slice(0, 80)), "cut_save"],
    ["game-relaxed", wrapped(fixture("save-v1.txt").replace("A", "B")), "damaged_save"],
    ["game-relaxed", wrapped("llk7.abc.def"), "newer_save"],
    ["progress", '{"version":2,"records":[]}', "newer_data"],
    ["progress", '{"version":1,"records":{"a', "bad_data"],
  ]) {
    newDevice();
    localStorage.setItem(`key:${name}`, text);
    const tab = await started(relaxed("a"));
    win(tab);
    assert.deepEqual(troublesOf(tab), [code]);
    assert.ok(Object.values(localStorage).includes(text));
    // A newer release's data stays where that release will look for it.
    assert.equal(localStorage.getItem(`key:${name}`) === text, code.startsWith("newer"));
  }
});

test("settings that only a newer release knows are left alone", async () => {
  localStorage.setItem("key:settings", '{"version":1,"haptics":"on"}');
  win(await started(relaxed("a")));
  assert.deepEqual(stored("settings"), { version: 1, haptics: "on", lesson: "off" });
});

test("unreadable data stays in place when there is no room to move it", async () => {
  localStorage.setItem("key:game-relaxed", "junk");
  localStorage.leaveRoom(0);
  const tab = await started(relaxed("a"));
  localStorage.leaveRoom(Infinity);
  playAny(tab.game);
  assert.equal(localStorage.getItem("key:game-relaxed"), "junk");
});

test("a bad file changes nothing", async () => {
  const text = exportFile(await started(relaxed("a")));
  const store = newDevice();
  for (const [bad, code] of [
    ["{}", "not_progress"],
    [text.slice(0, 200), "bad_data"],
    [text.replace("llk1.", "llk1.x"), "damaged_save"],
  ])
    assert.throws(() => importFile({ store }, bad), { code });
  assert.deepEqual(Object.keys(localStorage), []);
});

const WAYS_IN = {
  storage(set) {
    for (const [key, text] of Object.entries(JSON.parse(fixture(`storage-${set}.json`))))
      localStorage.setItem(key.replace("lianliankan:", "key:"), text);
    return openTab();
  },
  async "export file"(set) {
    const tab = await openTab();
    tab.resume(importFile(tab, fixture(`export-${set}.json`)).latest);
    return tab;
  },
};
for (const [name, bringIn] of Object.entries(WAYS_IN)) {
  test(`${name} with Countdown, past days, terrain and a game set aside opens whole`, async () => {
    const tab = await bringIn("v1-modes");
    const { remaining, stones } = tab.snapshot.state;
    assert.deepEqual([remaining, stones.length, tab.store.settings.clock], [74, 4, "off"]);
    const games = unfinishedIn(tab.store).map(
      ({ context: { mode, level, date, seconds }, game }) =>
        `${level ?? date ?? seconds ?? mode}: ${game.state.remaining}`,
    );
    assert.deepEqual(games.sort(), [
      "2027-01-12: 84",
      "300: 78",
      "52: 72",
      "guided: 22",
      "relaxed: 70",
      "relaxed: 74",
    ]);
    assert.deepEqual(
      [shown(tab).late_days, Object.values(shown(tab).top).flat().length],
      [["2027-01-11"], 1],
    );
  });

  test(`version 1 ${name} opens whole`, async () => {
    const tab = await bringIn("v1");
    const { remaining, gravity } = tab.snapshot.state;
    assert.deepEqual([remaining, gravity, tab.store.settings.background], [76, "down", "peach"]);
    assert.ok(tab.dispatch({ type: "undo" }) && tab.dispatch({ type: "undo" }));
    assert.deepEqual(
      [recordsOf(tab), shown(tab).stars],
      [["daily ", "journey 1", "relaxed 8x10x8"], { 1: 3 }],
    );
    tab.start(level(2));
    assert.equal(tab.snapshot.state.remaining, 40);
    assert.equal((await openTab({ seed: "v1" })).snapshot.state.remaining, 118);
  });
}

test("version 1 links open whole", async () => {
  const links = fixture("links-v1.txt").trim().split("\n");
  const [puzzle, replay] = await Promise.all(
    links.map((hash) => openTab(parametersOf({ search: "", hash }))),
  );
  const { remaining, gravity } = puzzle.snapshot.state;
  assert.deepEqual([remaining, gravity], [80, "down"]);
  assert.deepEqual(
    [boardOf(replay), replay.snapshot.position, replay.snapshot.log_length],
    [boardOf(puzzle), 0, 2],
  );
});
