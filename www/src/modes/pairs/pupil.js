// A pupil's attempt at a teacher's list, round by round. The module keeps the score: this passes it the answers.

import { Game } from "../../engine/game.js";
import { readOptions } from "../../engine/options.js";
import { beginAttempt, dealRound, endRound, gradeOf, hear, practise } from "../../engine/pairs.js";
import { inSlot } from "../../game/store/games.js";
import { fingerprint } from "../../game/store/storage.js";
import { announce } from "./announce.js";
import { activityOf } from "./given.js";
import { readPlace } from "./place.js";
import { listId, textOf } from "./sides.js";
import { earlierAttempt, slotOf } from "./slots.js";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */

/**
 * A context of this mode. It holds the whole list, so a stored game needs no link to go on.
 * @typedef {object} PairsContext
 * @property {"pairs"} mode
 * @property {string} slot
 * @property {boolean} hints
 * @property {import("./activity.js").Activity} activity With a short stand-in for each picture.
 * @property {string} list The id of the list, pictures and all.
 * @property {import("../../engine/engine.js").Options} rules Any other options that the element was given.
 * @property {Attempt} run
 * @property {Attempt} [replaced] The attempt before Start again, which the pupil can go back to.
 * @property {number} rounds How many the attempt's present pass has.
 */

/** Long enough to see the last match, and the board cleared. */
const BETWEEN_ROUNDS_MS = 1400;

/** The options of `new_game` that deal a list. @param {Pick<PairsContext, "activity" | "rules">} setup */
export const optionsOf = ({ activity: { pairs, per_round, turns }, rules }) => ({
  turns,
  ...rules,
  pairs,
  per_round,
});

/**
 * The game of an attempt's present round.
 * @param {Omit<PairsContext, "rounds">} context
 */
function sessionOf(context) {
  const [save, rounds, run] = dealRound(optionsOf(context), context.activity.seconds, context.run);
  return { game: new Game(context, save), context: { ...context, run, rounds } };
}

/**
 * The list that an element's attributes give, from where it was left: in this browser's storage, or at the `place`
 * that a course site has kept. Throws if the attributes are bad.
 * @param {import("../../game/opening.js").ReadAttribute} read
 * @param {URLSearchParams} link
 * @param {import("../../game/store/store.js").Store} store
 */
export function openActivity(read, link, store) {
  const { fresh, ...setup } = setupOf(read);
  const stored = store.persists && store.games.read(inSlot(setup.slot));
  if (stored) return { ...stored, context: { ...stored.context, ...setup } };
  return sessionOf({
    ...setup,
    run: readPlace(link.get("place") ?? "", fresh) ?? earlierAttempt(setup, store) ?? fresh,
  });
}

/**
 * All of a context that stays the same from round to round, and a `fresh` attempt. Throws if the attributes are bad.
 * @param {import("../../game/opening.js").ReadAttribute} read
 */
export function setupOf(read) {
  const given = activityOf(read);
  const { pairs, per_round, ...rules } = readOptions(read);
  const activity = {
    ...given,
    pairs: /** @type {typeof given.pairs} */ (given.pairs.map((pair) => pair.map(withoutPicture))),
  };
  const list = listId(given.pairs);
  const slot = slotOf({ activity, list, rules });
  const fresh = beginAttempt(optionsOf({ activity, rules }));
  return { mode: /** @type {const} */ ("pairs"), slot, hints: given.hints, activity, list, rules, fresh };
}

/**
 * Pictures are too large to store at every move. The stand-in still tells two of them apart.
 * @param {import("./sides.js").Side} side
 */
const withoutPicture = (side) =>
  typeof side === "string" ? side : { ...side, image: `data:,${fingerprint(side.image)}` };

export class Pupil {
  announce = announce;
  timer = 0;

  /** @param {import("../../game/controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
    this.grade = gradeOf(this.context.run);
  }

  get context() {
    return /** @type {PairsContext} */ (this.controller.context);
  }

  /** @param {import("../../game/controller.js").Update} update */
  follow({ answers, snapshot: { state }, events }) {
    const { run: before, rounds, activity } = this.context;
    const run = answers.length > 0 ? hear(before, answers, rounds, state.elapsed_ms) : before;
    if (run !== before) {
      this.controller.amend({ run });
      this.grade = gradeOf(run);
    }
    if (before.stage === "asking" && run.stage === "finished") {
      const results = this.grade.asked.map((row) => {
        const [front, back] = activity.pairs[row].map(textOf);
        return { front, back, misses: run.misses[row] };
      });
      events.push({ type: "lianliankan-finished", detail: { results } });
    }
    if (state.status === "won" && run.stage !== "finished" && !this.controller.isHidden)
      this.timer ||= setTimeout(() => this.go("on"), BETWEEN_ROUNDS_MS);
    else this.close();
  }

  /** @param {"on" | "practise" | "again" | "back"} where `back` undoes `again`. */
  go(where) {
    const { context, controller } = this;
    const { run, rounds, replaced } = context;
    const next = {
      on: () => endRound(run, rounds, controller.snapshot.state.elapsed_ms),
      practise: () => practise(run),
      again: () => beginAttempt(optionsOf(context)),
      back: () => replaced ?? run,
    }[where]();
    controller.play(sessionOf({ ...context, run: next, replaced: where === "again" ? run : undefined }));
  }

  close() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}

/**
 * For `actions.perform`.
 * @param {import("../../game/controller.js").GameController} controller
 * @param {Parameters<Pupil["go"]>[0]} where
 */
export const goToRound = ({ followers }, where) => followers.pupil?.go(where);
