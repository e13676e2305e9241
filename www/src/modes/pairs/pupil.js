// A pupil's attempt at a teacher's list, round by round. The module keeps the score: this passes it the answers.

import { Game } from "../../engine/game.js";
import { readOptions } from "../../engine/options.js";
import { beginAttempt, dealRound, endRound, gradeOf, hear, practise } from "../../engine/pairs.js";
import { inSlot } from "../../game/store/games.js";
import { announce } from "./announce.js";
import { loadFormulas, showsFormulas } from "./formulas/load.js";
import { activityOf } from "./given.js";
import { languagesOf } from "./language.js";
import { readPlace } from "./place.js";
import { hasPart, listId, mediaOf, standIn, textOf, withMedia } from "./sides.js";
import { earlierAttempt, slotOf } from "./slots.js";
import { Deck } from "./study/deck.js";

/** @typedef {import("../../engine/pairs.js").Attempt} Attempt */

/**
 * A context of this mode. It holds the whole list, so a stored game needs no link to go on.
 * @typedef {object} PairsContext
 * @property {"pairs"} mode
 * @property {string} slot
 * @property {boolean} hints
 * @property {import("./activity.js").Activity} activity With a short stand-in for each picture and recording.
 * @property {string} list The id of the list, pictures and all.
 * @property {import("../../engine/engine.js").Options} rules Any other options that the element was given.
 * @property {Attempt} run
 * @property {Attempt} [replaced] The attempt before Start again, which the pupil can go back to.
 * @property {number} [card] The row that is being studied. Until the study step is over, the game is paused.
 * @property {string} [student] Who is playing, if a course knows.
 * @property {number} rounds How many the attempt's present pass has.
 */

/** Long enough to see the last match, and the board cleared. */
const BETWEEN_ROUNDS_MS = 1400;

/** The list that each element was last given, with its pictures and recordings. @type {WeakMap<object, {list: string, pairs: import("./sides.js").Pair[]}>} */
const lastGiven = new WeakMap();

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
  const { fresh, pairs, ...setup } = setupOf(read);
  if (showsFormulas() && hasPart(setup.activity.pairs, "tex")) loadFormulas.need();
  const stored = store.persists && store.games.read(inSlot(setup.slot));
  lastGiven.set(store, { list: setup.list, pairs });
  if (stored) return { ...stored, context: { ...stored.context, ...setup } };
  const run = readPlace(link.get("place") ?? "", fresh) ?? earlierAttempt(setup, store) ?? fresh;
  const student = read("data-student") ?? undefined;
  return sessionOf({ ...setup, run, student, card: firstCard(setup.activity, run) });
}

/**
 * The cards hold the answers, so they come only before an attempt has begun.
 * @param {import("./activity.js").Activity} activity
 * @param {Attempt} run
 */
const firstCard = ({ study, seconds }, run) =>
  study && gradeOf(run).tried.length === 0 && !(seconds > 0 && run.roundMs > 0) ? 0 : undefined;

/**
 * All of a context that stays the same from round to round, the whole `pairs`, and a `fresh` attempt. Throws if the attributes are bad.
 * @param {import("../../game/opening.js").ReadAttribute} read
 */
export function setupOf(read) {
  const given = activityOf(read);
  const { pairs, per_round, ...rules } = readOptions(read);
  const activity = { ...given, pairs: given.pairs.map((pair) => withMedia(pair, standIn)) };
  const list = listId(given.pairs);
  const slot = slotOf({ activity, list, rules });
  const fresh = beginAttempt(optionsOf({ activity, rules }));
  return {
    mode: /** @type {const} */ ("pairs"),
    slot,
    hints: given.hints,
    activity,
    list,
    rules,
    pairs: given.pairs,
    fresh,
  };
}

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
  follow({ cause, effects, answers, snapshot: { state, can }, events }) {
    const { run: before, rounds, activity, card } = this.context;
    if (card !== undefined && (!activity.study || effects.some(({ type }) => type === "resumed")))
      this.controller.amend({ card: undefined });
    else if (card !== undefined && cause !== "action" && can.pause)
      return () => void this.controller.game.dispatch({ type: "pause" });
    const run = answers.length > 0 ? hear(before, answers, rounds, state.elapsed_ms) : before;
    if (run !== before) {
      this.controller.amend({ run });
      this.grade = gradeOf(run);
      this.keepForReview(this.grade.missed.filter((row) => run.misses[row] > before.misses[row]));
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

  /** @param {number[]} rows */
  keepForReview(rows) {
    const [{ activity, list }, deck] = [this.context, new Deck(this.controller)];
    if (rows.length === 0 || !deck.items.lasts) return;
    const languageOf = languagesOf(activity);
    const entries = rows.map((row) => {
      const pair = activity.pairs[row];
      return {
        pair,
        voices: /** @type {[string, string]} */ (pair.map((side, at) => languageOf(at, textOf(side)))),
      };
    });
    deck.note(entries, false);
    const given = lastGiven.get(this.controller.store);
    const whole = given?.list === list ? rows.map((row) => given.pairs[row]) : [];
    // Without them, the review has the sides' texts.
    if (mediaOf(whole).length > 0)
      import("./study/media.js").then(({ keepMedia }) => keepMedia(deck, whole)).catch(() => {});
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
    const [before, card] = where === "again" ? [run, firstCard(context.activity, next)] : [];
    controller.play(sessionOf({ ...context, run: next, replaced: before, card }));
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

/**
 * For `actions.perform`.
 * @param {import("../../game/controller.js").GameController} controller
 * @param {number} card
 */
export function showCard(controller, card) {
  controller.amend({ card });
  controller.announce();
}
