// The teacher's side of a room: it passes messages to the rules, stores what they hold, and publishes their notice.
import { base64 } from "@scure/base";
import { ClassHost, readClassNotice } from "../../engine/live.js";
import { fault } from "../../game/store/storage.js";
import { Listeners } from "../../ui/listeners.js";

/** @typedef {import("../../engine/live.js").ClassOutcome} Outcome */

/** However many pupils report, the screen is drawn no more often. */
const TICK_MS = 250;
/** Pupils come to be stuck, or away, with no message. */
const REDRAW_MS = 1000;
/** A teacher may close the page without ending the room. */
const RECORD_MS = 10_000;

export class TeacherSide {
  /** When the screen, the pupils and the maker's draft were last told, and how many changes there had been by then. */
  told = {
    screen: { at: 0, changes: -1 },
    pupils: { at: 0, changes: -1 },
    draft: { at: Date.now(), changes: 0 },
  };
  changes = 0;
  tickedAt = 0;
  /** @type {"open" | "recording" | "recorded" | "unrecorded"} */
  stage = "open";
  listeners = new Listeners();

  /**
   * @param {import("../room.js").Room} room
   * @param {() => void} onChange
   * @param {(results: Outcome[]) => Promise<unknown>} record Each call takes the place of the last.
   */
  constructor(room, onChange, record) {
    const host = ClassHost.restore(base64.decode(room.kept.save));
    if (!host) throw fault("bad_data");
    this.room = room;
    this.host = host;
    this.onChange = onChange;
    this.record = record;
    this.stopListening = room.listen({
      message: (from, message) => {
        if (host.hear(from, message, Date.now())) this.changes++;
        // A hidden tab's timers may run only once a minute.
        if (Math.abs(Date.now() - this.tickedAt) > 2 * TICK_MS) this.tick();
      },
    });
    this.listeners.add(window, "pagehide", () => this.save());
    this.timer = setInterval(() => this.tick(), TICK_MS);
  }

  get notice() {
    return /** @type {import("../../engine/live.js").ClassNotice} */ (readClassNotice(this.host.notice()));
  }

  get projections() {
    return this.host.projections();
  }

  get roster() {
    return this.host.roster(Date.now());
  }

  get results() {
    return this.host.results();
  }

  /** @param {import("../../engine/live.js").ClassOrder} order */
  obey(order) {
    this.host.obey(order, Date.now());
    this.changes++;
    this.told.pupils.at = 0;
    this.tick();
  }

  /**
   * @param {keyof TeacherSide["told"]} whom
   * @param {number} gapMs
   */
  isDue(whom, gapMs, needsChange = true) {
    const { at, changes } = this.told[whom];
    const isDue = Math.abs(Date.now() - at) >= gapMs && !(needsChange && changes === this.changes);
    if (isDue) this.told[whom] = { at: Date.now(), changes: this.changes };
    return isDue;
  }

  tick() {
    if (this.stage !== "open") return;
    this.tickedAt = Date.now();
    if (this.host.is_over(Date.now())) return void this.finish();
    if (this.isDue("pupils", this.host.notice_gap_ms())) this.publish();
    if (this.isDue("screen", 0) || this.isDue("screen", REDRAW_MS, false)) this.onChange();
    if (this.isDue("draft", RECORD_MS)) this.recordSoFar();
  }

  save() {
    this.room.keep({ ...this.room.kept, save: base64.encode(this.host.save()) });
  }

  /** Nothing is acknowledged before it is stored. */
  publish() {
    this.save();
    this.room.publish(this.host.notice());
  }

  /** A failure is told at the end, when it is tried again. */
  recordSoFar() {
    this.record(this.results).catch(() => {});
  }

  /** The seat holds the results, so the room is kept until the draft has them. */
  async finish() {
    this.stage = "recording";
    this.publish();
    this.onChange();
    try {
      await this.record(this.results);
      this.stage = "recorded";
      this.room.end();
    } catch {
      this.stage = "unrecorded";
    }
    this.onChange();
  }

  close() {
    if (this.stage === "open") {
      this.save();
      if (this.isDue("draft", 0)) this.recordSoFar();
    }
    clearInterval(this.timer);
    this.stopListening();
    this.listeners.clear();
    this.host.free();
  }
}
