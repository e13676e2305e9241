// The activity in a game element of its own, just as its link would open it, and what the rules are shown of it.
import { SHARED_ATTRIBUTES } from "../../engine/option-names.js";
import { newSession, relaxedContext } from "../../game/sessions.js";
import { inSlot, linkSlot } from "../../game/store/games.js";

/** @typedef {import("../../shell/element/element.js").GameElement} GameElement */
/** @typedef {import("../../shell/app/view.js").View} View */
/** @typedef {import("../../engine/live.js").ClassSight} Sight */

export class ClassGame {
  /** @type {import("../../shell/app/view.js").ViewProps | undefined} */
  shown;

  /**
   * @param {GameElement} page The element around it, whose storage it shares.
   * @param {URLSearchParams} activity
   * @param {import("./pupil-side.js").PupilSide} side
   */
  constructor(page, activity, side) {
    const element = /** @type {GameElement} */ (document.createElement(page.localName));
    this.element = element;
    this.side = side;
    for (const [name, value] of activity)
      if (SHARED_ATTRIBUTES.includes(name)) element.setAttribute(name, value);
    element.setAttribute("storage-key", page.getAttribute("storage-key") ?? "");
    element.toggleAttribute("data-graded", true);
    // Everyone gets the same boards, and an attempt apart from any that they have made at home.
    if (activity.has("activity")) element.setAttribute("seed", side.room.code);
    if (activity.has("lab"))
      element.addEventListener("lianliankan-marked", (event) => this.seeMark(Object(event).detail));
    else
      element._page.observers.push((next) => {
        const [before, now] = [this.shown?.view, next.view];
        this.shown = next;
        if (now.game !== before?.game || now.context !== before.context)
          queueMicrotask(() => this.seeBoard());
      });
  }

  /** A game that is not graded offers a code to hand in. @param {boolean} isGraded */
  setGraded(isGraded) {
    this.element.toggleAttribute("data-graded", isGraded);
    this.shown?.actions.perform((controller) => controller.announce());
  }

  seeBoard() {
    if (!this.shown || !this.element.isConnected) return;
    const { view, actions } = this.shown;
    const slot = linkSlot(this.side.room.code);
    if (view.grade) this.side.see(sightOfPairs(view, view.grade));
    else if (view.context.slot === slot) this.side.see(sightOfPuzzle(view));
    else if (view.context.asked) actions.perform(playInSlot, view.context.asked, slot);
  }

  /** A file of cases that the student opened is not the teacher's. @param {{right: number, count: number, suite: string | null}} mark */
  seeMark({ right, count, suite }) {
    if (suite === null) return;
    const clock_ms = Math.max(0, Date.now() - Number(this.side.begunAt));
    const answers = { share: { right, total: count } };
    this.side.see({ answers, left: 0, clock_ms, is_helped: false, is_finished: right === count });
  }
}

/**
 * A puzzle's seed is the teacher's, so it is a slot that keeps the room's game apart.
 * @param {import("../../game/controller.js").GameController} controller
 * @param {import("../../engine/engine.js").Options} asked
 * @param {string} slot
 */
const playInSlot = (controller, asked, slot) =>
  controller.play(controller.store.games.read(inSlot(slot)) ?? newSession(relaxedContext(asked, slot)));

/**
 * @param {View} view
 * @param {import("../../engine/pairs.js").Grade} grade
 * @returns {Sight}
 */
function sightOfPairs({ context, game: { state } }, grade) {
  const { run } = /** @type {import("../../modes/pairs/pupil.js").PairsContext} */ (context);
  const tried = new Set(grade.tried);
  const is_finished = run.stage === "finished" || run.stage === "practising";
  return {
    answers: {
      rows: run.misses.map((misses, row) => (misses ? "missed" : tried.has(row) ? "known" : "untried")),
    },
    left: state.remaining,
    clock_ms: run.ms + (is_finished ? 0 : state.elapsed_ms),
    is_helped: false,
    is_finished,
  };
}

/** @param {View} view @returns {Sight} */
const sightOfPuzzle = ({ game: { state, goal, assisted } }) => ({
  answers: { share: { right: goal.done, total: goal.total } },
  left: state.remaining,
  clock_ms: state.elapsed_ms,
  is_helped: assisted,
  is_finished: state.status === "won",
});
