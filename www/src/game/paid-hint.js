// A hint that was paid for is in the save. When the game is opened again it is shown, for free, as soon as the board is.

export class PaidHint {
  isDue = false;

  /** @param {import("./controller.js").GameController} controller */
  constructor(controller) {
    this.controller = controller;
  }

  /** @param {import("./controller.js").Update} update */
  follow({ cause, snapshot: { hinted, can } }) {
    const { controller } = this;
    const { game, followers } = controller;
    // A pupil's hint counts as a miss each time.
    this.isDue = hinted && (this.isDue || (cause === "start" && !followers.pupil));
    if (!this.isDue || !can.hint) return undefined;
    this.isDue = false;
    return () => game === controller.game && game.dispatch({ type: "hint" });
  }
}
