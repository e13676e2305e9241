// What reaches a gradebook, over connections that fail in each way.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { EXIT, MOST_SCORE, SCORE, STATUS, SUSPENDED } from "../../www/src/teacher/course/api.js";
import { Course } from "../../www/src/teacher/course/course.js";
import { messageFor, textOf } from "../../www/src/teacher/course/message.js";
import { loadWords, Words } from "../../www/src/ui/words/words.js";
import { moodleApi } from "./moodle.js";

await loadWords(["course"]);
const english = await new Words().open();

/** "up", "offline", "unreachable" (the browser thinks it is online), "503", or "silent" (only commits vanish). */
let network;
let server;
let storage;
let faults;
let page;

const define = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });
const fire = (type, details) => page.dispatchEvent(Object.assign(new Event(type), details));

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [network, server, storage, faults] = ["up", { "cmi.core.student_id": "ann" }, new Map(), []];
  define("location", new URL("https://example.edu/package/index.html"));
  define("localStorage", { getItem: (key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) });
  define("navigator", Object.defineProperty({}, "onLine", { get: () => network !== "offline" }));
  define("fetch", async () => (isCut() ? Promise.reject(new TypeError()) : { status: 200 }));
});

afterEach(() => {
  mock.timers.reset();
  assert.deepEqual(faults, []);
});

const isCut = () => network === "offline" || network === "unreachable";

function post(changes) {
  if (isCut() || network === "silent") throw new Error("no connection");
  if (network === "503") return 503;
  Object.assign(server, changes);
  return 200;
}

async function wait(seconds) {
  for (let second = 0; second <= seconds; second++) {
    await new Promise(setImmediate);
    if (second < seconds) mock.timers.tick(1000);
  }
}

async function launch({ id = "one", given, api = moodleApi({ ...server, ...given }, post, faults) } = {}) {
  page = new EventTarget();
  define("addEventListener", page.addEventListener.bind(page));
  define("document", page);
  api.LMSInitialize("");
  const course = new Course(api);
  const { place, placeLimit } = course.begin(id);
  await wait(0);
  const reach = async (score, more) => {
    course.report({ score, isDone: score === 100, place: `at${score}`, ...more });
    await wait(3);
  };
  const said = () => textOf(messageFor(course), english);
  return { course, place, placeLimit, reach, said };
}

const leave = () => fire("pagehide", { persisted: false });
const gradebook = () => [server[STATUS], server[SCORE], server[SUSPENDED]];
const WON = ["completed", "100", "one at100"];

for (const failure of ["offline", "unreachable", "503"]) {
  test(`${failure}: a win is warned of, and sent when the course is back`, async () => {
    const { reach, said } = await launch();
    await reach(92);
    network = failure;
    await reach(95);
    await reach(100);
    await wait(200);
    assert.match(said(), failure === "offline" ? /offline/ : /did not take/);
    assert.deepEqual(gradebook(), ["incomplete", "92", "one at92"]);

    network = "up";
    if (failure === "offline") fire("online");
    await wait(failure === "offline" ? 0 : 60);
    assert.deepEqual([...gradebook(), server[EXIT], server[MOST_SCORE]], [...WON, "", "100"]);
    assert.equal(said(), "Course score: 100 / 100.");
  });

  test(`${failure}: leaving just after the course is back sends the win`, async () => {
    const { reach } = await launch();
    network = failure;
    await reach(100);
    network = "up";
    leave();
    assert.deepEqual(gradebook(), WON);
  });
}

for (const failure of ["offline", "unreachable", "503", "silent"]) {
  test(`${failure}: the next launch repairs the grade and the place`, async () => {
    const { reach } = await launch();
    await reach(92);
    network = failure;
    await reach(100);
    leave();
    network = "up";
    assert.equal((await launch()).place, "at100");
    assert.deepEqual(gradebook(), WON);
  });
}

test("a commit that hangs is sent again, although a later one got through", async () => {
  const { reach } = await launch();
  network = "unreachable";
  const answering = fetch;
  define("fetch", () => new Promise(() => {}));
  await reach(100);
  network = "up";
  define("fetch", answering);
  await reach(100, { place: "later" });
  await wait(20);
  assert.deepEqual(gradebook(), ["completed", "100", "one later"]);
});

test("a commit that the course refuses is reported", async () => {
  const { reach, said } = await launch({
    api: { ...moodleApi(server, post, faults), LMSCommit: () => "false" },
  });
  await reach(20);
  assert.match(said(), /did not take/);
});

test("a session of which nothing arrived is repaired", async () => {
  network = "503";
  await (await launch()).reach(100);
  leave();
  network = "up";
  await launch();
  assert.deepEqual(gradebook(), WON);
});

test("the copy is not given to another student, a new attempt, or over another device's place", async () => {
  const { reach } = await launch();
  await reach(20);
  network = "offline";
  await reach(60);
  leave();
  network = "up";
  const [kept, copies] = [{ ...server }, [...storage]];
  const relaunch = async (record) => {
    server = record;
    for (const [key, text] of copies) storage.set(key, text);
    const { place } = await launch();
    leave();
    return [server[SCORE], place];
  };
  assert.deepEqual(await relaunch({ ...kept, "cmi.core.student_id": "bo" }), ["20", "at20"]);
  assert.deepEqual(await relaunch({ "cmi.core.student_id": "ann" }), [undefined, undefined]);
  assert.deepEqual(await relaunch({ ...kept, [SCORE]: "40", [SUSPENDED]: "one at40" }), ["60", "at40"]);
  assert.deepEqual(await relaunch({ ...kept, [SCORE]: "80", [SUSPENDED]: "one at80" }), ["80", "at80"]);
});

test("a damaged copy, or a browser that stores nothing, leaves the course's record standing", async () => {
  await (await launch()).reach(20);
  leave();
  for (const text of [
    "",
    "{}",
    "null",
    '{"version":1,"trail":[],"hasFailed":true,"progress":{"score":900}}',
  ]) {
    for (const key of storage.keys()) storage.set(key, text);
    assert.equal((await launch()).course.grade, 20);
    leave();
  }
  define("localStorage", undefined);
  const { reach, said } = await launch();
  network = "offline";
  await reach(30);
  assert.match(said(), /Keep this page open/);
});

test("a page that Back brings out of the cache goes on recording", async () => {
  for (const courseFinishes of [false, true]) {
    server = {};
    const api = moodleApi(server, post, faults);
    const { reach } = await launch({ api });
    await reach(20);
    fire("pagehide", { persisted: true });
    if (courseFinishes) api.LMSFinish("");
    fire("pageshow", { persisted: true });
    await reach(100);
    assert.deepEqual(gradebook(), WON);
    leave();
  }
});

test("opening posts no score, but finishing with none posts 0", async () => {
  await (await launch()).reach(0);
  leave();
  assert.deepEqual(gradebook(), ["incomplete", undefined, "one at0"]);
  await (await launch()).reach(0, { isDone: true });
  assert.deepEqual(gradebook(), ["completed", "0", "one at0"]);
});

test("a preview and a review record nothing, and say so", async () => {
  for (const given of [{ "cmi.core.lesson_mode": "browse" }, { "cmi.core.credit": "no-credit" }]) {
    const { reach, said } = await launch({ given });
    await reach(100);
    assert.match(said(), /preview/);
    leave();
    assert.deepEqual(gradebook(), ["browsed", undefined, undefined]);
  }
  await (await launch()).reach(40, { isDone: true });
  leave();
  const { reach, said } = await launch({ given: { "cmi.core.lesson_mode": "review" } });
  await reach(100);
  assert.match(said(), /over, with 40/);
  leave();
  assert.deepEqual(gradebook(), ["completed", "40", "one at40"]);
});

test("a replaced activity starts from 0, and the gradebook keeps the earlier score", async () => {
  await (await launch()).reach(100);
  leave();
  const second = await launch({ id: "two" });
  assert.equal(second.place, undefined);
  assert.match(second.said(), /new: 0 \/ 100.*keeps your 100/);
  await second.reach(30);
  leave();
  storage.clear();
  const third = await launch({ id: "two" });
  assert.match(third.said(), /new: 30 \/ 100/);
  assert.deepEqual(gradebook(), ["completed", "100", "two at30"]);
  await third.reach(100);
  assert.equal(third.said(), "Course score: 100 / 100.");
});

test("interactions and the longest place are legal, and survive a lost commit", async () => {
  const { reach, placeLimit } = await launch();
  const interactions = [
    { id: "apple", correctResponse: "苹果", isCorrect: true },
    { id: "猫 cat", correctResponse: `a\nb${"😀".repeat(200)}`, response: "狗", isCorrect: false },
  ];
  network = "503";
  await reach(50, { interactions, place: "x".repeat(placeLimit) });
  network = "up";
  await wait(10);
  const field = (name) => server[`cmi.interactions.${name}`];
  assert.deepEqual(["0.id", "0.type", "0.result", "1.id", "1.student_response", "1.result"].map(field), [
    "apple",
    "fill-in",
    "correct",
    "2-_cat",
    "狗",
    "wrong",
  ]);
  assert.equal(field("1.correct_responses.0.pattern"), `a b${"😀".repeat(125)}`);
  assert.equal(server[SUSPENDED].length, 4095);
});

test("where the package's page cannot be fetched at all, that raises no alarm", async () => {
  define("fetch", () => Promise.reject(new TypeError()));
  const { reach, said } = await launch();
  await reach(20);
  assert.equal(said(), "Course score: 20 / 100.");
});
