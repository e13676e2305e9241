// The hook: `LabDoor` (../lab-door.js, which is the lab's to change) calls this with the game's clock
// stopped, the class `in-lab` on `app.root` (which hides the game's bars), and `panel` placed after the
// board in `app.table`. Show a game of the lab's own with `app.board.show(game, handlers, true)`, label
// its cells with `app.board.grid.update(state(game))`, and draw through `app.board.stage`. Leave with
// `app.showLab(false)`, or with `app.switchTo(deal({board}, slot))` to play a position. `addStyles`,
// `download`, `linkTo`, `copyField`, `choices` and `app.notice.speak` are there to reuse.

/**
 * @param {import("../app.js").App} app
 * @param {HTMLElement} _panel
 */
export function openLab(app, _panel) {
  queueMicrotask(() => app.showLab(false));
  return { close() {} };
}
