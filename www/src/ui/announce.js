// Puts what has happened into words and sound.
import { internal_read_board } from "#wasm";
import { clockText } from "../words/words.js";

/**
 * @param {import("../app.js").App} app
 * @param {import("#wasm").InternalEffect} effect
 */
export function announce(app, { type, cells, kind, count }) {
  const { notice, words, state } = app;
  const asNumber = app.store.settings.tiles === "numbers";
  app.sound.play(type, count);
  switch (type) {
    case "matched": {
      const spoken = words.say("matched", words.tile(kind, asNumber), state.remaining);
      const showsCombo = count > 2 && !app.replay && state.remaining > 0;
      return notice.tell(showsCombo ? { text: words.say("combo", count), tone: "good" } : undefined, spoken);
    }
    case "different":
      return notice.tell({ text: words.say(asNumber ? "differentNumbers" : "different"), tone: "bad" });
    case "detour":
    case "boxed":
      return notice.tell({ text: words.say(type, count), tone: "bad" });
    case "hint":
    case "safe-hint": {
      const text = words.say(type === "hint" ? "unsafeHint" : "safeHint");
      const spoken = words.say("hinted", ...cells.map((cell) => app.board.grid.describe(state, cell)));
      app.board.reveal(cells);
      return notice.tell({ text, tone: type === "hint" ? undefined : "good" }, `${spoken} ${text}`);
    }
    case "shuffled":
      return notice.tell({ text: words.say("shuffled") });
    case "auto-shuffled":
      return notice.tell({ text: words.say("autoShuffled") });
    case "undone":
    case "paused":
    case "lost":
      return notice.tell(undefined, words.say(type));
    case "jumped":
      return notice.tell();
    case "won":
      return notice.speak(
        `${words.say("won")} ${words.say("time")} ${clockText(state.elapsed_ms)}, ${words.say("score")} ${state.score}`,
      );
  }
}

/** @param {import("../app.js").App} app */
export function tellStorageTroubles(app) {
  for (const trouble of app.store.items.troubles.splice(0)) {
    app.notice.alert(() =>
      trouble.type === "unavailable"
        ? app.words.say("storageUnavailable")
        : `${app.words.say("keptAside")} ${app.words.explain(trouble.error)}`,
    );
  }
}

/**
 * @param {import("../app.js").App} app
 * @param {import("#wasm").Options} options
 */
export function tellHowBoardWasRead(app, { board, empty }) {
  if (typeof board !== "string") return;
  for (const [notice, line] of internal_read_board(board, empty === -1).notices) {
    if (notice === "trailing_separator") app.notice.alert(() => app.words.say("droppedSeparator"), true);
    if (notice === "title") app.notice.alert(() => app.words.say("skippedLine", line), true);
  }
}
