// A class of scripted pupils, in this process, and a real page for their teacher, across a restart of the broker.
// PUPILS and BROKER choose another size than 200, and one of the two brokers.
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { BROKERS, isMissing, startLiveSite } from "../../tests/browser/support/broker.js";
import { Teacher } from "../../tests/browser/support/classroom.js";
import { percentile } from "./compare.js";

const PUPILS = Number(process.env.PUPILS ?? 200);
const PAIRS = Array.from({ length: 30 }, (_, row) => [`word ${row}`, `词 ${row}`]);
/** From the start. The quickest pupils finish while the broker is down. */
const [STEADY_MS, STOP_MS, RESTART_MS] = [4000, 24_000, 30_000];

const nameOf = (packet) => Buffer.from(packet.subarray(0, 16)).toString("hex");

/** Runs in the page: notes what arrives, and how late a timer of 10 ms is each time. */
function instrument() {
  const log = { sockets: [], shown: [], lags: [] };
  window.log = log;
  window.WebSocket = class extends window.WebSocket {
    constructor(...values) {
      super(...values);
      const frames = [];
      log.sockets.push(frames);
      this.addEventListener("message", ({ data }) => frames.push([Date.now(), data]));
    }
  };
  let due = performance.now();
  const tick = () => {
    log.lags.push(performance.now() - due);
    due = performance.now() + 10;
    setTimeout(tick, 10);
  };
  tick();
}

/** Runs in the page: notes each score in the list of pupils, once the frame that holds it has been drawn. */
function watchScores(list) {
  log.lags.length = 0;
  new MutationObserver((records) => {
    const rows = new Set(records.flatMap(({ target }) => target.parentElement?.closest("li") ?? []));
    const scores = Array.from(rows, (row) => [
      row.querySelector("input").value,
      Number.parseInt(row.querySelector(".share").textContent, 10),
    ]);
    requestAnimationFrame(() => setTimeout(() => log.shown.push([Date.now(), scores])));
  }).observe(list, { subtree: true, characterData: true, childList: true });
}

/** The page's own code for a pupil, with a script in place of the game. */
async function scriptedPupils(url, code) {
  globalThis.WebSocket ??= WebSocket;
  await import("../../tests/node/game.js");
  const { joinRoom } = await import("../../www/src/live/room.js");
  const { Seats } = await import("../../www/src/live/seats.js");
  const { PupilSide } = await import("../../www/src/live/class/pupil-side.js");
  const traffic = { reports: 0, reportBytes: 0, notices: 0, noticeBytes: 0 };
  const sent = new Map();
  const pupils = [];
  for (let number = 0; number < PUPILS; number++) {
    const room = await joinRoom({ broker: async () => ({ url }), seats: new Seats() }, code);
    const [side, name] = [new PupilSide(room, () => {}), `Pupil ${number}`];
    const [write, read] = [room.cipher.write.bind(room.cipher), room.cipher.read.bind(room.cipher)];
    room.cipher.write = (...values) => {
      const [packet] = write(...values);
      traffic.reports++;
      traffic.reportBytes += packet.length;
      sent.set(nameOf(packet), { name, score: side.outcome.score });
      return [packet];
    };
    room.cipher.read = (packet, ...values) => {
      traffic.notices++;
      traffic.noticeBytes += packet.length;
      return read(packet, ...values);
    };
    side.join(name);
    const marks = PAIRS.map((_, row) => ((row * 7 + number) % (3 + (number % 9)) ? "known" : "missed"));
    pupils.push({ room, side, name, marks, paceMs: 850 + (1000 * number) / PUPILS });
    // A whole class scans the code within five seconds.
    await sleep(5000 / PUPILS);
  }
  return { pupils, traffic, sent };
}

async function play({ side, marks, paceMs }) {
  while (side.desk.phase !== "playing") await sleep(200);
  for (let tried = 1; tried <= marks.length; tried++) {
    await sleep(paceMs);
    const [rows, left] = [marks.map((mark, row) => (row < tried ? mark : "untried")), marks.length - tried];
    const clock_ms = Math.round(tried * paceMs);
    side.see({ answers: { rows }, left, clock_ms, is_helped: false, is_finished: left === 0 });
  }
}

/** For each report that raised a score, the time from its arrival until the page showed that score or a later one. */
async function delaysOf({ sockets, shown }, sent) {
  const { PacketReader, PUBLISH, payloadOf } = await import("../../www/src/live/packets.js");
  const [best, delays] = [new Map(), []];
  for (const frames of sockets) {
    const reader = new PacketReader(Infinity);
    for (const [arrived, bytes] of frames)
      for (const { type, body } of reader.read(Uint8Array.from(bytes))) {
        const { name, score } = (type === PUBLISH && sent.get(nameOf(payloadOf(body)))) || {};
        if (!(score > (best.get(name) ?? 0))) continue;
        best.set(name, score);
        const [at = Infinity] =
          shown.find(([, all]) => all.some(([who, is]) => who === name && is >= score)) ?? [];
        delays.push(at - arrived);
      }
  }
  return delays;
}

async function lesson(browser, kind) {
  const site = await startLiveSite(kind);
  const context = await browser.newContext({
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: "block",
  });
  await context.addInitScript(instrument);
  const teacher = new Teacher(await context.newPage());
  const { page } = teacher;
  await teacher.makeList(site.url, PAIRS);
  const code = (await teacher.playLive()).replaceAll(" ", "");
  await page.evaluate(() => log.lags.splice(0));
  const { pupils, traffic, sent } = await scriptedPupils(site.broker, code);
  await teacher.stage.getByText(`${PUPILS} pupils`).waitFor();
  const joining = await page.evaluate(() => log.lags);

  // The list of pupils is open over the projector, which is the most that the page can be asked to draw.
  await teacher.press("Start");
  await teacher.showNames();
  await teacher.roster.locator("ul").evaluate(watchScores);
  const playing = Promise.all(pupils.map(play));
  await sleep(STEADY_MS);
  const [before, since] = [{ ...traffic }, performance.now()];
  await sleep(STOP_MS - STEADY_MS);
  const seconds = (performance.now() - since) / 1000;
  const rates = Object.fromEntries(
    Object.entries(traffic).map(([name, sum]) => [name, (sum - before[name]) / seconds]),
  );
  await site.stopBroker();
  await sleep(RESTART_MS - STOP_MS);
  await site.startBroker();
  await playing;
  await sleep(4000);
  const seen = await page.evaluate(() => ({
    ...log,
    sockets: log.sockets.map((frames) => frames.map(([at, data]) => [at, [...new Uint8Array(data)]])),
  }));

  await teacher.press("Close", "End");
  await page.getByText("The next page shows real names.").waitFor();
  await teacher.press("Class results");
  const rows = new Map((await teacher.csv()).map((row) => [row[0], row.slice(-PAIRS.length).join()]));
  const kept = pupils.filter(
    ({ name, marks }) => rows.get(name) === marks.map((mark) => +(mark === "known")).join(),
  );
  for (const { room } of pupils) room.close();
  await context.close();
  await site.close();
  return { kept: kept.length, delays: await delaysOf(seen, sent), joining, lags: seen.lags, rates };
}

export async function classroom({ browser }) {
  const rows = [];
  for (const kind of BROKERS.filter((name) => (process.env.BROKER ?? name) === name && !isMissing(name))) {
    const { kept, delays, joining, lags, rates } = await lesson(browser, kind);
    const ms = (values, share) => `${Math.round(percentile(values, share))} ms`;
    const spread = (values) =>
      `${ms(values, 0.5)} median, ${ms(values, 0.99)} at 99%, ${ms(values, 1)} at most`;
    const load = (classes) => {
      const figures = [
        rates.reports + rates.notices / PUPILS,
        rates.reports + rates.notices,
        (8 * (rates.reportBytes + rates.noticeBytes)) / 1e6,
      ].map((figure) => (classes * figure).toLocaleString("en", { maximumSignificantDigits: 3 }));
      return `${figures[0]} in and ${figures[1]} out, which is ${figures[2]} Mbit/s`;
    };
    const label = `${PUPILS} pupils, ${kind}`;
    rows.push(
      [`${label}: results whole in the CSV after a restart`, `${kept} of ${PUPILS}`, "All", kept === PUPILS],
      [
        `${label}: from a report's arrival to its showing`,
        `${spread(delays)}, of ${delays.length}`,
        "1 s at most",
        percentile(delays, 1) <= 1000,
      ],
      ...Object.entries({ "all join": joining, "they play": lags }).map(([when, waits]) => [
        `${label}: the host's page is busy for, as ${when}`,
        spread(waits),
        "100 ms at 99%",
        percentile(waits, 0.99) <= 100,
      ]),
      [`${label}: the broker's messages a second`, load(1), "", true],
      [`${label}: the same times 100 classes, not measured`, load(100), "", true],
    );
  }
  return rows;
}
