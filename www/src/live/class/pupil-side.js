// A pupil's side of a room: it passes the game and the host's notices to the rules, and sends their report.
import { base64 } from "@scure/base";
import { ClassPupil } from "../../engine/live.js";
import { chance } from "./chance.js";

export class PupilSide {
  /**
   * @param {import("../room.js").Room} room
   * @param {() => void} onChange
   */
  constructor(room, onChange) {
    this.room = room;
    this.onChange = onChange;
    this.pupil = new ClassPupil(base64.decode(room.kept?.save ?? ""));
    /** When their game first opened. @type {number | undefined} */
    this.begunAt = room.kept?.begunAt;
    if (room.state) this.pupil.hear(room.me, room.state);
    this.stopListening = room.listen({ state: (state) => this.pupil.hear(room.me, state) && this.follow() });
    this.send();
  }

  get desk() {
    return this.pupil.desk();
  }

  /** There is none until they have asked to join. */
  get outcome() {
    return this.pupil.outcome();
  }

  /** @param {string} name */
  join(name) {
    this.pupil.join(name, chance());
    this.send();
    this.follow();
  }

  begin() {
    this.begunAt ??= Date.now();
    this.follow();
  }

  /** @param {import("../../engine/live.js").ClassSight} sight */
  see(sight) {
    if (!this.pupil.see(sight, chance())) return;
    this.send();
    this.follow();
  }

  send() {
    const report = this.pupil.report();
    if (report && this.room.status !== "ended") this.room.send(report);
  }

  follow() {
    if (this.outcome) this.room.keep({ save: base64.encode(this.pupil.save()), begunAt: this.begunAt });
    this.onChange();
  }

  close() {
    this.stopListening();
    this.pupil.free();
  }
}
