// The rivals of the game in play. The module judges the race by the player's own clock, so whatever stops that stops
// the rivals too.
import { changesPosition } from "../../engine/effects.js";
import { Game, inspect } from "../../engine/game.js";
import { answerResult, Race } from "../../engine/races.js";
import { loadEarnings } from "../../game/wins.js";
import { computerRace } from "./computer.js";

/** @typedef {import("../../engine/races.js").Standing} Standing */
/** @typedef {import("../../engine/races.js").AnswerResult} AnswerResult */

/**
 * What views show of a race. The player is side 0, and the rivals follow in their order. A stored rival may be damaged:
 * then there is only the `error`, and the player's own game goes on.
 * @typedef {{standing: Standing, ending: Standing, boards: import("../../engine/game.js").Drawable[],
 *   answer?: AnswerResult, error?: undefined} | {error: unknown, standing?: undefined}} ShownRace
 *   `ending` is how it will stand once each side has done all that is known. `answer` is how the challenge went that a
 *   friend's link answers.
 */

export class Rivals {
  race = new Race();
  /** Each rival's game, stepped through its log, with the save that it came from. @type {{save: string, game: Game}[]} */
  replays = [];
  /** @type {ShownRace | undefined} */
  shown;
  /** @type {AnswerResult | undefined} */
  answer;
  timer = 0;

  /** @param {import("../../game/controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("../../game/controller.js").Update} update */
  follow({ effects, snapshot, before }) {
    const { race, controller } = this;
    const hasMoved =
      snapshot.assisted !== before.assisted ||
      snapshot.state.status !== before.state.status ||
      effects.some(changesPosition);
    if (this.shown?.error) return;
    try {
      if (hasMoved || !this.shown) race.set_side(0, controller.game.write("replay"), "live");
      this.readRivals();
    } catch (error) {
      this.shown = { error };
      return;
    }
    const { elapsed_ms, freeze_left_ms, running } = controller.clock;
    const standing = race.standing(elapsed_ms);
    const theirs = standing.sides.slice(1);
    for (const [index, { position }] of theirs.entries()) {
      const { game } = this.replays[index];
      if (position !== game.snapshot.position) game.dispatch({ type: "seek", position });
    }
    const boards = this.replays.map(({ game }) => game.drawable);
    this.shown = { standing, ending: race.standing(), boards, answer: this.answer };
    if (effects.some(({ type }) => type === "won")) this.climb();

    clearTimeout(this.timer);
    const wait = Math.min(...theirs.map(({ next_ms }) => next_ms ?? Infinity)) - elapsed_ms + freeze_left_ms;
    // The controller's own clock wakes every second, so a longer wait is never needed.
    if (running && wait < 2000) this.timer = setTimeout(() => controller.announce(), wait);
  }

  /** Takes in whatever the context has that is new. */
  readRivals() {
    for (const [index, { save, answer }] of (this.controller.context.rivals ?? []).entries()) {
      if (this.replays[index]?.save === save) continue;
      this.race.set_side(index + 1, save, "recorded");
      if (answer) this.answer = answerResult(answer, save);
      this.replays[index]?.game.free();
      this.replays[index] = { save, game: new Game({ mode: "replay" }, save) };
    }
  }

  /** A board that has been seen is no fair race with the computer. Tells whether it has started another. */
  dealAgain() {
    const { rivals: [{ kind, rung = 0 }] = [], options } = this.controller.context;
    const next = kind === "computer" && options && computerRace(rung, options);
    if (next) this.controller.start(next.context, next.puzzle);
    return Boolean(next);
  }

  climb() {
    const { controller } = this;
    const [{ kind, rung = 0 }] = controller.context.rivals ?? [];
    if (kind === "computer")
      controller.amend({
        hasClimbed: loadEarnings.need().climbLadder(controller.store.items, this.race.rungs_climbed(rung)),
      });
  }

  close() {
    clearTimeout(this.timer);
    this.race.free();
    for (const { game } of this.replays) game.free();
  }
}

/** How a saved game ended. @param {string} save */
export const endOf = (save) =>
  inspect(new Race(), (race) => {
    race.set_side(0, save, "recorded");
    return race.standing().sides[0];
  });
