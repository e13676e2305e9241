// Keeps the stored copy of the game in play in step with it.
import { changesPosition, onlySelects } from "../engine/effects.js";
import { inSlot, isLinkSlot } from "./store/games.js";

/** The most time that a killed browser can give back. */
const CLOCK_SAVE_MS = 3000;

export class Autosave {
  /** The name of the unfinished game that this one displaced, until the next move. @type {string | undefined} */
  displaced;
  /** What the last write held that can change with no effect to show for it. @type {{context?: object, ms: number, assisted?: boolean}} */
  saved = { ms: 0 };

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("./controller.js").Update} update */
  follow({ cause, effects, snapshot, before, left }) {
    const { session, context, clock, isHidden } = this.controller;
    if (cause === "start" || cause === "resume") {
      if (left) this.saveClock(left);
      const leavesLink = left && left.context.slot !== context.slot && isLinkSlot(left.context.slot);
      this.displaced =
        this.save() ?? (leavesLink && left.game.snapshot.unfinished ? inSlot(left.context.slot) : undefined);
    } else if (cause === "swap") {
      this.displaced = undefined;
    } else if (!effects.every(onlySelects)) {
      // A restart is a new game, and continues nothing.
      if (before.log_length > 0 && snapshot.log_length === 0) session.at = undefined;
      if (effects.some(changesPosition) && snapshot.log_length > 0) this.displaced = undefined;
      this.displaced = this.save() ?? this.displaced;
    } else {
      const { saved } = this;
      const unsavedMs = Math.abs(clock.elapsed_ms - saved.ms);
      const isLate = unsavedMs > (isHidden ? 0 : CLOCK_SAVE_MS - 500);
      if (isLate || context !== saved.context || snapshot.assisted !== saved.assisted) this.saveClock();
    }
  }

  save() {
    const { session, store } = this.controller;
    this.noteSaved();
    return session.game.snapshot.watched ? undefined : store.games.save(session);
  }

  saveClock(session = this.controller.session) {
    this.noteSaved();
    if (!session.game.snapshot.watched) this.controller.store.games.saveClock(session);
  }

  noteSaved() {
    const { context, clock, snapshot } = this.controller;
    this.saved = { context, ms: clock.elapsed_ms, assisted: snapshot.assisted };
  }
}
