// What a teacher's puzzle and pairs send to a course, and how they resume from it, with no DOM.
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { loadApi } from "../../www/src/engine/api.js";
import { DEFAULTS, pack } from "../../www/src/modes/pairs/activity.js";
import { listId } from "../../www/src/modes/pairs/sides.js";
import { EXIT, SCORE, STATUS, SUSPENDED } from "../../www/src/teacher/course/api.js";
import { Course } from "../../www/src/teacher/course/course.js";
import { messageFor, textOf } from "../../www/src/teacher/course/message.js";
import { pairsActivity } from "../../www/src/teacher/course/pairs.js";
import { puzzleActivity } from "../../www/src/teacher/course/puzzle.js";
import { loadWords, Words } from "../../www/src/ui/words/words.js";
import { newDevice } from "./device.js";
import { fixture, hint } from "./engine.js";
import { playWell, take } from "./game.js";
import { moodleApi } from "./moodle.js";
import { clearRound, finish, numbered, pick, textsOf } from "./pupil.js";
import { openTab, pass } from "./tab.js";

await Promise.all([loadWords(["course"]), loadApi()]);
const english = await new Words().open();

const SAMPLE = "rows=8&cols=10&kinds=8&seed=lesson+1";
const SMALL = "rows=4&cols=4&kinds=4&seed=a";

let server;
let faults;
const define = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });
const settle = () => new Promise(setImmediate);
const outcome = () => [server[STATUS], server[SCORE]];

beforeEach(() => {
  [server, faults] = [{}, []];
  define("location", new URL("https://example.edu/package/index.html"));
  define("navigator", { onLine: true });
  define("fetch", async () => ({ status: 200 }));
});
afterEach(() => assert.deepEqual(faults, []));

/** As start.jsx does, on a device that has stored nothing, with a tab in the element's place. */
async function launch(given) {
  const [page, parameters] = [new EventTarget(), new URLSearchParams(given)];
  newDevice();
  define("addEventListener", page.addEventListener.bind(page));
  define("document", page);
  const api = moodleApi(server, (changes) => Object.assign(server, changes) && 200, faults);
  api.LMSInitialize("");
  const course = new Course(api);
  let link, tab, notice;
  const element = {
    getAttribute: (name) => parameters.get(name),
    _page: { observers: [] },
    _follow: (followed) => (link = followed),
  };
  const draw = () => {
    const view = {
      game: tab.snapshot,
      clock: tab.clock,
      context: tab.context,
      grade: tab.followers.pupil?.grade,
    };
    for (const observe of element._page.observers)
      observe({ view, actions: { perform: (command) => command(tab) } });
  };
  const open = async () => {
    tab = await openTab([...parameters, ...link]);
    tab.subscribers.add(draw);
    draw();
  };
  const begin = (...ids) => ({
    ...course.begin(...ids),
    report: (report) => course.report(report),
    tell: (phrase, action) => (notice = phrase && { phrases: [phrase], action }),
    beforeLeaving: (listener) => (course.beforeLeaving = listener),
  });
  const activity = [pairsActivity, puzzleActivity].find(({ applies }) => applies(parameters));
  await activity.start({ parameters, element, begin, main: { append: () => (element.ready = open()) } });
  await element.ready;
  await settle();
  return Object.assign(tab, {
    said: () => settle().then(() => textOf(messageFor(course, notice), english)),
    takeOffer: () => notice.action.run(),
    async leave() {
      await settle();
      page.dispatchEvent(new Event("pagehide"));
      tab.close();
      return outcome();
    },
  });
}

function match({ game }, count) {
  for (let made = 0; made < count; made++) {
    const { a, b } = hint(game.exported);
    take(game, [...a, ...b]);
  }
}

function resumeFrom({ suspend_data, core }) {
  server = { [SUSPENDED]: suspend_data, [STATUS]: core.lesson_status, [SCORE]: core.score.raw };
}

test("a puzzle is scored, resumed and completed, and playing it again takes nothing away", async () => {
  const first = await launch(SAMPLE);
  playWell(first.game, 10);
  const { board } = first.snapshot.state;
  assert.deepEqual([...(await first.leave()), server[EXIT]], ["incomplete", "25", "suspend"]);
  const second = await launch(SAMPLE);
  assert.deepEqual(second.snapshot.state.board, board);
  playWell(second.game);
  assert.deepEqual(await second.leave(), ["completed", "100"]);
  const third = await launch(SAMPLE);
  third.dispatch({ type: "restart" });
  assert.equal(playWell(third.game, 1).snapshot.state.remaining, 78);
  assert.deepEqual(await third.leave(), ["completed", "100"]);
});

test("auto-play earns nothing, even across a resume, until the puzzle is started again", async () => {
  const first = await launch(SMALL);
  playWell(first.game, 2);
  await settle();
  first.game.dispatch({ type: "autoplay" });
  assert.match(await first.said(), /Auto-play earns no score/);
  await first.leave();
  const second = await launch(SMALL);
  playWell(second.game);
  assert.deepEqual(await second.leave(), ["incomplete", "25"]);
  const third = await launch(SMALL);
  third.takeOffer();
  playWell(third.game);
  assert.deepEqual(await third.leave(), ["completed", "100"]);
});

test("the largest board resumes within the limit, and a restart does not hide auto-play", async () => {
  const largest = "rows=50&cols=50&kinds=42&seed=a";
  const first = await launch(largest);
  first.game.dispatch({ type: "autoplay" });
  match(first, 100);
  const { board } = first.snapshot.state;
  await first.leave();
  assert.ok(server[SUSPENDED].length <= 4096);
  const second = await launch(largest);
  assert.deepEqual(second.snapshot.state.board, board);
  second.dispatch({ type: "restart" });
  assert.ok(second.snapshot.state.remaining < 2500);
  match(second, 30);
  assert.deepEqual(await second.leave(), ["incomplete", undefined]);
});

test("a puzzle that cannot be cleared is named", async () => {
  for (const [board, said] of [
    ["1 2\n2 1", /without a shuffle/],
    ["1 1 2 3", /cannot earn 100/],
    ["1 1\n2 2", /100\.$/],
  ]) {
    const tab = await launch({ board });
    assert.match(await tab.said(), said);
    await tab.leave();
  }
});

for (const [name, given] of Object.entries({ puzzle: SAMPLE, list: { pairs: JSON.stringify(numbered(4)) } }))
  test(`a damaged place in a ${name} is reported, and kept until the first move`, async () => {
    const first = await launch(given);
    playWell(first.game, 2);
    await first.leave();
    server[SUSPENDED] = server[SUSPENDED].slice(0, -20);
    const damaged = server[SUSPENDED];
    const second = await launch(given);
    assert.match(await second.said(), /could not be read/);
    await second.leave();
    assert.equal(server[SUSPENDED], damaged);
  });

test("a version 1 record of a puzzle resumes whole", async () => {
  const kept = JSON.parse(fixture("formats/scorm-v1.json"));
  resumeFrom(kept.record);
  const tab = await launch(SAMPLE);
  assert.deepEqual([tab.snapshot.state.board, tab.snapshot.state.score], [kept.board, kept.score]);
  assert.match(await tab.said(), /25 \/ 100/);
  tab.dispatch({ type: "undo" });
  assert.equal(tab.snapshot.state.remaining, 62);
  await tab.leave();
});

const responses = () =>
  Object.keys(server)
    .filter((name) => name.endsWith("student_response"))
    .sort()
    .map((name) => server[name]);

test("a version 1 place in a list resumes whole, and so does a version 2", async () => {
  const { link, record, faces } = JSON.parse(fixture("formats/pairs-v1.json"));
  const second = JSON.parse(fixture("formats/pairs-place-v2.json"));
  for (const [kept, leftMs, response] of [
    [record, 300_000, "✗ 1. apple → 苹果"],
    [second.record, second.time_left_ms, second.response],
  ]) {
    resumeFrom(kept);
    const tab = await launch(link);
    assert.deepEqual([textsOf(tab), tab.clock.time_left_ms], [faces.flat().filter(Boolean).sort(), leftMs]);
    tab.dispatch({ type: "resume" });
    finish(tab);
    assert.deepEqual([await tab.leave(), responses()[0]], [["completed", "67"], response]);
  }
});

test("pairs are graded by first tries, each response names what was confused, and practice changes neither", async () => {
  const pairs = [...numbered(3), ["long ".repeat(39).trim(), "😀".repeat(200)]];
  const link = { activity: pack({ ...DEFAULTS, pairs }) };
  const first = await launch(link);
  pick(first, pairs[0][0], pairs[3][1], pairs[0][0], pairs[2][1]);
  assert.deepEqual(await first.leave(), ["incomplete", undefined]);
  const second = await launch(link);
  finish(second);
  const long = `4. ${"long ".repeat(11)}… → ${"😀".repeat(27)}…`;
  const expected = [
    `✗ 1. word 0 → 词 0 ≠ ${long}`,
    "✓ 2. word 1 → 词 1",
    "✗ 3. word 2 → 词 2 ≠ 1. word 0 → 词 0",
    `✗ ${long} ≠ 1. word 0 → 词 0`,
  ];
  assert.deepEqual([await second.leave(), responses()], [["completed", "25"], expected]);
  const third = await launch(link);
  third.followers.pupil.go("practise");
  finish(third);
  assert.deepEqual([await third.leave(), responses()], [["completed", "25"], expected]);
});

test("a released place goes on in a later edition, where each pair keeps its column of the report", async () => {
  const { link } = JSON.parse(fixture("formats/activity-editions.json"));
  resumeFrom(JSON.parse(fixture("formats/pairs-v1.json")).record);
  const tab = await launch(link);
  assert.deepEqual([tab.followers.pupil.grade.known, tab.followers.pupil.grade.missed], [2, [1, 2]]);
  finish(tab);
  assert.deepEqual(await tab.leave(), ["completed", "71"]);
  assert.deepEqual([responses()[0], responses()[6]], ["✗ 1. apple → 苹果", "✓ 7. bee → 蜜蜂"]);
});

test("a pupil at 20 of 30 is not restarted by a correction, in a course or in the browser", async () => {
  const before = numbered(30);
  const after = before.with(7, ["word seven", "词 7"]).slice(1);
  const editions = [
    [listId(before), [0, 30]],
    [listId(after), [1, 29]],
  ];
  const links = [{ pairs: before }, { pairs: after, editions }].map((own) => ({
    activity: pack({ ...DEFAULTS, per_round: 10, seconds: 600, ...own }),
  }));
  for (const open of [launch, openTab]) {
    newDevice();
    const first = await open(links[0]);
    clearRound(first);
    clearRound(first);
    const left = textsOf(first).filter((text) => !text.endsWith(" 0"));
    await (first.leave ?? first.close).call(first);
    const second = await open(links[1]);
    assert.deepEqual(textsOf(second), left.map((text) => text.replace("word 7", "word seven")).sort());
    finish(second);
    assert.equal(second.followers.pupil.grade.known, 29);
    await (second.leave ?? second.close).call(second);
  }
  assert.deepEqual(outcome(), ["completed", "100"]);
  assert.equal(server["cmi.interactions.7.student_response"], "✓ 8. word seven → 词 7");
});

test("reopening a timed list gives no time back, and a killed browser little", async () => {
  const link = { activity: pack({ ...DEFAULTS, pairs: numbered(8), per_round: 4, seconds: 60 }) };
  const first = await launch(link);
  pick(first, textsOf(first)[0]);
  pass(7500);
  await first.leave();
  const second = await launch(link);
  assert.deepEqual([second.clock.time_left_ms, second.snapshot.state.status], [52_500, "paused"]);
  second.dispatch({ type: "resume" });
  for (let seconds = 0; seconds < 25; seconds++) await settle(pass(1000));
  second.close();
  const third = await launch(link);
  assert.ok(third.clock.time_left_ms <= 27_500 + 10_000, String(third.clock.time_left_ms));
  third.dispatch({ type: "resume" });
  clearRound(third);
  await third.leave();
  const fourth = await launch(link);
  assert.deepEqual([fourth.clock.time_left_ms, fourth.context.run.ms > 20_000], [60_000, true]);
  await fourth.leave();
});
