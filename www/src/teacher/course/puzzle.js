// The teacher's puzzle, scored by the share of it that is cleared. Other games can be played, but do not count.
import { api, inspect, openGame, writeSave } from "../../engine/engine.js";
import { OPTION_NAMES } from "../../engine/options.js";

/** @type {import("./activity.js").Activity} */
export const puzzleActivity = {
  applies: (parameters) => ["puzzle", ...OPTION_NAMES].some((name) => parameters.has(name)),

  async start({ parameters, main, element, begin }) {
    element._follow(new URLSearchParams([...parameters].filter(([name]) => name === "puzzle")));
    main.append(element);
    // The element shows its own failures, to load or to deal.
    await element.ready.catch(() => {});
    const app = element._app;
    if (!app) return;
    const puzzle = new ScoredPuzzle(app, begin(app.table.session.context.slot));
    // Resuming has closed every screen.
    element._followLabAttribute();
    let recorded = app.table.snapshot;
    element._observers.push(({ game }) => {
      if (game !== recorded) queueMicrotask(() => puzzle.record());
      recorded = game;
    });
  },
};

class ScoredPuzzle {
  /** The stored place could not be read, and is left alone until there is a new one. */
  lostPlace = false;

  /**
   * @param {import("../../shell/app/app.jsx").App} app Showing the puzzle, as dealt.
   * @param {import("./activity.js").Task} task
   */
  constructor(app, task) {
    this.app = app;
    this.task = task;
    // Without the options, which would name another board if the puzzle has no seed and is resumed.
    this.context = { ...app.table.session.context, options: undefined };
    // The bar has a way back of its own.
    app.hostSlot = undefined;
    this.tiles = app.table.snapshot.state.remaining;
    this.dealt = writeSave(app.table.game, "game");
    this.place = this.dealt;
    this.flaw = inspect(openGame(this.context, this.dealt), flawOf);
    try {
      if (task.place !== undefined) this.play(task.place);
    } catch {
      this.lostPlace = true;
    }
    task.beforeLeaving(() => this.record());
    this.record();
  }

  /** @param {string} place */
  play(place) {
    this.app.play({ game: openGame(this.context, place), context: this.context });
  }

  record() {
    const { task, tiles } = this;
    const { session, snapshot } = this.app.table;
    if (session.context.slot !== this.context.slot)
      return task.tell("otherGame", { label: "back", run: () => this.play(this.place) });

    const cleared = tiles - snapshot.state.remaining;
    const score = snapshot.autoplayed || !tiles ? 0 : Math.floor((100 * cleared) / tiles);
    this.lostPlace &&= cleared === 0;
    this.place = writeSave(session.game, "game", task.placeLimit);
    task.report({ score, isDone: score === 100, place: this.lostPlace ? undefined : this.place });
    if (snapshot.autoplayed) task.tell("autoplay", { label: "again", run: () => this.play(this.dealt) });
    else task.tell(this.lostPlace ? "lostPlace" : score < 100 ? this.flaw : undefined);
  }
}

/**
 * What is proved to stand between a new game and a full score.
 * @param {import("../../engine/engine.js").Game} game It may be changed.
 * @returns {import("./message.js").Phrase | undefined}
 */
function flawOf(game) {
  if (api.solve(game, undefined).type !== "unwinnable") return undefined;
  api.shuffle(game);
  return api.solve(game, undefined).type === "unwinnable" ? "unwinnable" : "needsShuffle";
}
