// A racer's game as a canvas can draw it. The room's rules hold the true one, and this follows it.
import { Game } from "../../engine/game.js";

/** More picks than this at once are not worth watching. */
const MOST_SHOWN_PICKS = 6;

export class Mirror {
  /** There is none until the first `follow`. */
  game = /** @type {Game} */ (/** @type {unknown} */ (undefined));
  /** How many of the racer's deeds it has shown. */
  deeds = 0;

  /**
   * @param {import("../../engine/live.js").Friends} rules
   * @param {string} id
   * @param {"race" | "puzzle"} mode
   */
  constructor(rules, id, mode) {
    this.rules = rules;
    this.id = id;
    this.mode = mode;
  }

  /** Plays the matches that were made on another device. @param {number} deeds */
  replay(deeds) {
    const picks = this.rules.picks(this.id, this.deeds);
    this.deeds = deeds;
    if (!this.game || picks.length > MOST_SHOWN_PICKS) return;
    const { cols } = this.game.snapshot.state;
    for (const index of picks)
      this.game.dispatch({ type: "pick", cell: [Math.floor(index / cols), index % cols] });
  }

  /**
   * Takes the true game's place where the two differ, as they do once ice has landed.
   * @param {boolean} isFaceDown
   */
  follow(isFaceDown) {
    const old = this.game;
    if (String(old?.handle.ask("position")) !== String(this.rules.position(this.id))) {
      this.game = new Game({ mode: this.mode }, this.rules.save(this.id));
      const cell = old?.snapshot.state.selected;
      if (cell) this.game.dispatch({ type: "pick", cell });
      old?.free();
    }
    if (isFaceDown !== (this.game.snapshot.state.status === "paused"))
      this.game.dispatch({ type: isFaceDown ? "pause" : "resume" });
  }
}
