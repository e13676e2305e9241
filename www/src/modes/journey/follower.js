// What a level does unasked: it drops its limits for a player who wants none, and points out a pair after a long pause.
// The game's module says which levels allow either.
import { changesPosition } from "../../engine/effects.js";

export const PAUSE_MS = 8000;

export class LevelFollower {
  /** Set until a pair has been pointed out in this position. */
  isDue = true;
  timer = 0;

  /** @param {import("../../game/controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("../../game/controller.js").Update} update */
  follow({ effects, snapshot }) {
    const { controller } = this;
    const { game, store, clock, isHidden } = controller;
    const hasMoved = effects.some(changesPosition);
    const isLooking = !isHidden && snapshot.state.status === "playing";
    this.isDue ||= hasMoved;
    if (hasMoved || !isLooking) this.close();
    if (isLooking && this.isDue && snapshot.stars?.help_is_free)
      this.timer ||= setTimeout(this.nudge, PAUSE_MS);
    const mustLift = store.settings.limit === "off" && clock.time_left_ms !== null && !snapshot.result;
    return mustLift && (() => game === controller.game && game.dispatch({ type: "lift_limit" }));
  }

  nudge = () => {
    this.isDue = false;
    this.controller.game.dispatch({ type: "nudge" });
  };

  close() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
