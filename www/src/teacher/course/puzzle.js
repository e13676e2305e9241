// The teacher's puzzle, scored by the share of it that is cleared. Other games can be played, but do not count.
import { loadApi } from "../../engine/api.js";
import { Game, inspect } from "../../engine/game.js";
import { OPTION_NAMES } from "../../engine/option-names.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} ViewProps */
/** @typedef {import("../../game/controller.js").GameController} GameController */

/** @type {import("./activity.js").Activity} */
export const puzzleActivity = {
  applies: (parameters) => ["puzzle", ...OPTION_NAMES].some((name) => parameters.has(name)),

  async start({ parameters, main, element, begin }) {
    /** @type {ViewProps | undefined} */
    let shown;
    /** @type {ScoredPuzzle | undefined} */
    let puzzle;
    element._page.observers.push((next) => {
      if (next.view.game !== shown?.view.game) queueMicrotask(() => puzzle?.record());
      shown = next;
    });
    element._follow(new URLSearchParams([...parameters].filter(([name]) => name === "puzzle")));
    main.append(element);
    // The element shows its own failures, to load or to deal.
    await Promise.all([element.ready, loadApi()]).catch(() => {});
    puzzle = shown?.actions.perform(
      (controller) => new ScoredPuzzle(controller, begin(controller.context.slot)),
    );
  },
};

class ScoredPuzzle {
  /** The stored place could not be read, and is left alone until there is a new one. */
  lostPlace = false;

  /**
   * @param {GameController} controller With the puzzle in play, as dealt.
   * @param {import("./activity.js").Task} task
   */
  constructor(controller, task) {
    this.controller = controller;
    this.task = task;
    // Without the options, which would name another board if the puzzle has no seed and is resumed.
    this.context = { ...controller.context, options: undefined };
    this.tiles = controller.snapshot.state.remaining;
    this.dealt = controller.game.write("game");
    this.place = this.dealt;
    this.flaw = flawOf(this.dealt);
    try {
      if (task.place !== undefined) this.play(task.place, "resume");
    } catch {
      this.lostPlace = true;
    }
    task.beforeLeaving(() => this.record());
    this.record();
  }

  /**
   * @param {string} place
   * @param {"resume"} [cause]
   */
  play(place, cause) {
    this.controller.play({ game: new Game(this.context, place), context: this.context }, cause);
  }

  record() {
    const { task, tiles } = this;
    const { context, game, snapshot } = this.controller;
    if (context.slot !== this.context.slot)
      return task.tell("otherGame", { label: "back", run: () => this.play(this.place) });

    const score = game.handle.course_score(tiles);
    this.lostPlace &&= snapshot.state.remaining === tiles;
    this.place = game.write("game", task.placeLimit);
    task.report({ score, isDone: score === 100, place: this.lostPlace ? undefined : this.place });
    if (snapshot.autoplayed) task.tell("autoplay", { label: "again", run: () => this.play(this.dealt) });
    else task.tell(this.lostPlace ? "lostPlace" : score < 100 ? this.flaw : undefined);
  }
}

/**
 * What is proved to stand between a new game and a full score.
 * @param {string} save
 * @returns {import("./message.js").Phrase | undefined}
 */
function flawOf(save) {
  const { load, solve, shuffle } = loadApi.need();
  return inspect(load(save), (game) => {
    if (solve(game).type !== "unwinnable") return undefined;
    shuffle(game);
    return solve(game).type === "unwinnable" ? "unwinnable" : "needsShuffle";
  });
}
