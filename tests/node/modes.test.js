// Every mode, played to its end with no DOM, and what it leaves in storage.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Game, puzzleOf } from "../../www/src/engine/game.js";
import { dailyContext, today } from "../../www/src/game/dates.js";
import { loadRivals } from "../../www/src/game/followers.js";
import { dealContext, relaxedContext } from "../../www/src/game/sessions.js";
import { loadEarnings } from "../../www/src/game/wins.js";
import { modeOf } from "../../www/src/modes/modes.js";
import { bestOffers } from "../../www/src/modes/race/best.js";
import { challengeWriter } from "../../www/src/modes/race/challenge.js";
import { raceComputer } from "../../www/src/modes/race/computer.js";
import { pictureDealer } from "../../www/src/modes/race/duel/deals.js";
import { Match } from "../../www/src/modes/race/duel/match.js";
import { storedMatch, storeMatch } from "../../www/src/modes/race/duel/stored.js";
import { newDevice } from "./device.js";
import * as api from "./engine.js";
import { playAny, playWell, take } from "./game.js";
import { DAY_MS, level, openTab, pass, propsOf, SMALL, shown, started, stored, win } from "./tab.js";

beforeEach(newDevice);

const statusIn = (slot) => api.state(api.load(stored(`game-${slot}`).save)).status;

// It comes first, since no other test may have loaded the module yet.
test("a win is stored before the module for progress has come, and counts once it has", async () => {
  const tab = await started(relaxedContext(SMALL));
  assert.equal(loadEarnings.loaded, undefined);
  win(tab);
  tab.close();
  assert.deepEqual([stored("progress"), tab.store.items.namesFrom("win-").length], [null, 1]);
  await Promise.all([loadEarnings(), loadRivals()]);
  const { store } = await openTab();
  assert.deepEqual(
    [Object.keys(stored("progress").records), store.items.namesFrom("win-")],
    [["relaxed/4x4x4/none/alone"], []],
  );
});

test("a first visit is guided through three matches, and earns nothing", async () => {
  const tab = await openTab();
  for (let step = 1; step <= 3; step++) {
    assert.deepEqual([tab.effects.at(-1), tab.snapshot.guide.step], ["hinted", step]);
    assert.deepEqual(tab.game.dispatch({ type: "hint" }).effects[0].cells, tab.snapshot.guide.cells);
    take(tab.game, tab.snapshot.guide.cells.flat());
  }
  win(tab);
  assert.deepEqual([statusIn("guided"), tab.snapshot.assisted, stored("progress")], ["won", false, null]);
  assert.equal(stored("settings").lesson, "off");
});

test("Relaxed keeps the best of each kind of win, and only a better one is new", async () => {
  const tab = await started(relaxedContext(SMALL));
  const again = (msPerMove, help) => {
    tab.dispatch({ type: "restart" });
    if (help) tab.dispatch({ type: help });
    win(tab, msPerMove);
    return tab.context.gains?.bests;
  };
  assert.deepEqual([again(1000), again(1050), again(500), again(4000, "hint")], [[], [], ["time"], []]);
  assert.equal(again(100, "autoplay"), undefined);
  const { records } = stored("progress");
  assert.deepEqual(
    Object.entries(records).map(([key, { time_ms }]) => `${key} ${time_ms}`),
    ["relaxed/4x4x4/none/alone 3500", "relaxed/4x4x4/none/assisted 32000"],
  );
});

test("Countdown keeps a top ten, and time that runs out is stored as a loss", async () => {
  const context = dealContext({ mode: "countdown", slot: "countdown", seconds: 60 }, SMALL);
  const tab = await started(context);
  const places = [900, 300, 600].map((msPerMove) => {
    tab.start(context);
    win(tab, msPerMove);
    return tab.context.gains.place;
  });
  assert.deepEqual(places, [1, 1, 2]);
  for (const type of ["undo", "redo"]) assert.ok(tab.dispatch({ type }));
  assert.deepEqual(
    Object.values(stored("progress").top)[0].map(({ time_ms }) => time_ms),
    [2100, 4200, 6300],
  );
  tab.start(context);
  pass(61_000);
  assert.equal(statusIn("countdown"), "playing");
  playAny(tab.game);
  pass(61_000);
  assert.deepEqual([tab.effects.at(-1), statusIn("countdown")], ["lost", "lost"]);
});

test("a Journey level earns stars and a ghost, which a quicker race against it replaces", async () => {
  const tab = await started(level(1));
  win(tab, 1000);
  const first = stored("ghost-level-1").time_ms;
  assert.deepEqual([stored("progress").stars, shown(tab).open_levels], [{ 1: 3 }, [1, 2]]);
  for (const [msPerMove, winner, best] of [
    [1500, 1, first],
    [500, 0, first / 2],
  ]) {
    bestOffers({ level: 1 }, propsOf(tab))[0].run();
    win(tab, msPerMove);
    assert.deepEqual(
      [tab.followers.rivals.shown.ending.winner, stored("ghost-level-1").time_ms],
      [winner, best],
    );
  }
});

test("a level that goes on after its time earns one star, and no record or ghost", async () => {
  const tab = await started(level(9));
  playAny(tab.game);
  pass(600_000);
  tab.dispatch({ type: "continue" });
  win(tab);
  assert.deepEqual(
    [stored("progress").stars, stored("progress").records, stored("ghost-level-9")],
    [{ 9: 1 }, {}, null],
  );
});

test("a race against a best whose clock did not wait starts at once, even after a reload", async () => {
  const first = await started(level(1));
  win(first, 1000);
  const { waited, ...released } = stored("ghost-level-1");
  for (const [ghost, elapsed] of [
    [{ ...released, waited }, 0],
    [released, 700],
  ]) {
    localStorage.setItem("key:ghost-level-1", JSON.stringify(ghost));
    const racing = await openTab();
    bestOffers({ level: 1 }, propsOf(racing))[0].run();
    racing.close();
    const tab = await openTab();
    pass(700);
    assert.equal(tab.game.clock().elapsed_ms, elapsed);
    tab.close();
  }
});

test("Dailies make a streak that a missed day ends, and a late one does not mend it", async () => {
  const playToday = async () => win(await openTab({ daily: `${today()}。快来玩` }));
  await playToday();
  pass(DAY_MS);
  await playToday();
  pass(DAY_MS);
  const [missed, tab] = [today(), await openTab()];
  assert.deepEqual([tab.context.date, shown(tab).streak], [missed, 2]);
  pass(DAY_MS);
  tab.start(dailyContext(missed));
  win(tab);
  assert.deepEqual(
    [shown(tab).streak, stored("progress").late_days, stored("progress").days.length],
    [0, [missed], 2],
  );
  await playToday();
  assert.equal(shown(tab).streak, 1);
  await assert.rejects(openTab({ daily: "2999-01-01" }), { code: "future_date" });
});

test("a link's puzzle is stored apart, and a replay not at all", async () => {
  const own = await started(relaxedContext(SMALL));
  playAny(own.game);
  const tab = await openTab({ puzzle: own.game.write("puzzle") });
  win(tab);
  assert.deepEqual(
    [statusIn(tab.context.slot), statusIn("relaxed"), stored("progress")],
    ["won", "playing", null],
  );
  const before = JSON.stringify(localStorage);
  const replay = await openTab({ replay: tab.game.write("replay") });
  while (replay.dispatch({ type: "redo" }));
  assert.deepEqual([replay.snapshot.state.status, JSON.stringify(localStorage)], ["won", before]);
});

test("beating the computer with no help climbs the ladder, and nothing else does", async () => {
  const tab = await openTab();
  const race = (rung, msPerMove, help) => {
    raceComputer(rung, propsOf(tab));
    if (help) tab.dispatch({ type: help });
    win(tab, msPerMove);
    return [tab.followers.rivals.shown.ending.winner, tab.context.hasClimbed, stored("races")?.ladder];
  };
  assert.deepEqual(race(7, 60_000), [1, false, undefined]);
  assert.deepEqual(race(1, 100, "hint"), [0, false, undefined]);
  assert.deepEqual(race(1, 100), [0, true, 2]);
  assert.deepEqual(race(0, 100), [0, false, 2]);
});

test("a restart against the computer deals a new board, and the old race can be had back", async () => {
  const tab = await openTab();
  raceComputer(2, propsOf(tab));
  const { board_hash, state } = playAny(tab.game).snapshot;
  tab.dispatch({ type: "restart" });
  const [{ rung, save }] = tab.context.rivals;
  assert.notEqual(tab.snapshot.board_hash, board_hash);
  assert.deepEqual(
    [rung, tab.snapshot.state.rows, puzzleOf({ mode: "replay" }, save)],
    [2, state.rows, tab.game.write("puzzle")],
  );
  tab.resume(tab.autosave.displaced);
  assert.deepEqual(tab.snapshot.state.board, state.board);
});

test("a race with the computer survives a reload, in a slot of its own", async () => {
  const first = await started(relaxedContext(SMALL));
  playAny(first.game);
  const own = stored("game-relaxed").at;
  raceComputer(1, propsOf(first));
  playWell(first.game, 1);
  pass(600_000);
  first.close();
  const tab = await openTab();
  const { sides, winner } = tab.followers.rivals.shown.standing;
  assert.deepEqual([sides.map(({ done }) => done), winner, stored("game-relaxed").at], [[2, 48], 1, own]);
});

test("an answer shows both sides the same result, each time, even if the challenger had not finished", async () => {
  const linkOf = (tab, name) => ({
    challenge: challengeWriter(tab.game.write("replay"), tab.context, tab.context.rivals?.[0])(name),
  });
  const challenger = await started(relaxedContext(SMALL));
  challenger.dispatch({ type: "hint" });
  playWell(challenger.game, 3);
  const friend = await openTab(linkOf(challenger, "Mei"));
  assert.equal(friend.followers.rivals.shown.answer, undefined);
  win(friend, 1000);
  const answer = linkOf(friend, "Li");
  for (const before of [() => {}, newDevice, () => {}]) {
    before();
    const tab = await openTab(answer);
    const { names, standing } = tab.followers.rivals.shown.answer;
    assert.deepEqual(
      [names, standing.winner, ...standing.sides.map(({ done, finish_ms, help }) => [done, finish_ms, help])],
      [["Mei", "Li"], 1, [6, null, "assisted"], [16, 7000, null]],
    );
    playWell(tab.game, 1);
  }
});

test("a link to today's Daily, to play or to race on, says that it does not count", async () => {
  const { game, context } = await started(dailyContext(today()));
  const challenge = challengeWriter(playAny(game).write("replay"), context)("");
  const said = async (link) => {
    const tab = await openTab(link);
    return modeOf(tab.context).message({ game: tab.snapshot, context: tab.context, words: { say: String } })
      ?.text;
  };
  for (const link of [{ challenge }, { challenge: game.write("game") }, { puzzle: game.write("puzzle") }])
    assert.equal(await said(link), "dailyCopy");
  pass(DAY_MS);
  assert.equal(await said({ challenge }), undefined);
});

test("a challenge is raced by the player's own clock, across a reload", async () => {
  const friend = await started(relaxedContext(SMALL));
  win(friend, 1000);
  const link = { challenge: challengeWriter(friend.game.write("replay"), friend.context)("Mei") };
  const done = (tab) => tab.followers.rivals.shown.standing.sides.map((side) => side.done);
  const first = await openTab(link);
  pass(5000);
  assert.deepEqual(done(first), [0, 0]);
  playWell(first.game, 1);
  pass(2500);
  first.setHidden(true);
  pass(5000);
  first.close();
  const tab = await openTab(link);
  assert.deepEqual(done(tab), [2, 6]);
  win(tab);
  assert.deepEqual(
    [tab.followers.rivals.shown.standing.winner, stored(`game-${tab.context.slot}`).rival.name],
    [0, "Mei"],
  );
});

test("any game may have several rivals", async () => {
  const puzzle = puzzleOf(level(1));
  const rivals = [3, Infinity].map((matches) => {
    const game = new Game({ mode: "puzzle" }, puzzle);
    playWell(game, matches);
    return { kind: "friend", save: game.write("replay") };
  });
  const tab = await started({ ...level(1), rivals });
  playWell(tab.game, 1);
  pass(60_000);
  win(tab);
  const standing = () => tab.followers.rivals.shown.standing;
  assert.deepEqual([standing().winner, stored("game-journey").rivals.length], [2, 2]);
});

test("a pupil's missed pair comes back across a reload, and practice changes no grade", async () => {
  const link = { pairs: "a - 1\nb - 2\nc - 3\nd - 4\ne - 5", per_round: 3, seed: "s" };
  const first = await openTab(link);
  first.dispatch({ type: "hint" });
  win(first);
  first.close();
  const tab = await openTab(link);
  const finish = () => {
    while (tab.context.run.stage !== "finished")
      if (tab.snapshot.result) pass(1400);
      else win(tab);
  };
  finish();
  const [{ type, detail }, ...others] = tab.events;
  assert.deepEqual(
    [type, detail.results.map(({ misses }) => misses).sort(), others],
    ["lianliankan-finished", [0, 0, 0, 0, 1], []],
  );
  tab.followers.pupil.go("practise");
  tab.dispatch({ type: "hint" });
  finish();
  assert.deepEqual(
    [tab.followers.pupil.grade.score, tab.events.length, stored(`game-${tab.context.slot}`).run.stage],
    [80, 1, "finished"],
  );
});

test("two players play a best of three, only while a round is on, and go on with it after any reload", async () => {
  const tab = await openTab();
  let match;
  const reload = () => {
    match?.close();
    const deal = pictureDealer("quick", () => true);
    match = new Match(deal, storedMatch(tab)?.stored);
    match.onMove = (record) => storeMatch(tab, record);
    return match.state.phase;
  };
  const clear = (seat, count) => {
    while (match.state.phase === "counting") pass(700);
    for (const move of api.solve(match.games[seat].exported).moves.slice(0, count))
      for (const at of [0, 2]) match.pick(seat, move.slice(at, at + 2));
  };
  reload();
  for (const [round, seat] of [0, 1, 1].entries()) {
    match.pick(seat, [0, 0]);
    assert.equal(match.seats[seat].snapshot.state.selected, null);
    clear(1 - seat, 2);
    assert.deepEqual([reload(), match.seats[1 - seat].side.done], ["paused", 4]);
    match.tellReferee("resume");
    clear(seat);
    if (round === 2) break;
    assert.deepEqual([reload(), storedMatch(tab).wins], ["over", [1, round]]);
    for (const ready of [0, 1]) match.setReady(ready);
  }
  assert.deepEqual([match.state.winners, match.state.winner, stored("match")], [[0, 1, 1], 1, null]);
});

test("a subscriber that acts does so after all have heard, and a freed game is refused", async () => {
  const tab = await started(relaxedContext(SMALL));
  const heard = [];
  tab.subscribers.add(({ effects }) => effects[0]?.type === "matched" && (() => api.undo(tab.game.exported)));
  tab.game.drawable.subscribe(({ effects }) => heard.push(effects[0].type));
  const { exported } = playAny(tab.game);
  assert.deepEqual(heard, ["selected", "matched", "undone"]);
  tab.start(level(1));
  assert.throws(() => api.state(exported), { code: "bad_game" });
});
