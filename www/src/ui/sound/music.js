// Plays the tune round and round, a bar at a time.
import { BAR_SECONDS, notesOf } from "./tune.js";

/** A bar is handed over this long before it begins, so that a busy page does not make it late. */
const LEAD_SECONDS = 0.5;
const FADE_SECONDS = 0.08;

export class Music {
  /** Its volume, while it plays. @type {GainNode | undefined} */
  output;
  bar = 0;
  timer = 0;

  /** @param {import("./speaker.js").Speaker} speaker */
  constructor(speaker) {
    this.speaker = speaker;
  }

  /** @param {boolean} isOn */
  setPlaying(isOn) {
    if (isOn === Boolean(this.output)) return;
    const now = this.speaker.audio.currentTime;
    clearTimeout(this.timer);
    this.output?.gain.setTargetAtTime(0, now, FADE_SECONDS);
    this.output = isOn ? this.speaker.volume(1) : undefined;
    if (this.output) this.playBar(this.output, now + LEAD_SECONDS);
  }

  /**
   * @param {GainNode} output
   * @param {number} due By the audio's clock, which stands still during a phone call.
   */
  playBar(output, due) {
    const { speaker } = this;
    const now = speaker.audio.currentTime;
    let next = due;
    if (due - now < 2 * LEAD_SECONDS) {
      const start = Math.max(due, now);
      for (const { at, layers } of notesOf(this.bar++))
        speaker.start(speaker.make(layers).buffer, output, start + at);
      next = start + BAR_SECONDS;
    }
    this.timer = setTimeout(() => this.playBar(output, next), 1000 * (next - now - LEAD_SECONDS));
  }
}
