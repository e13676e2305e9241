// What the notice strip says when nothing has just happened.
import { COMMANDS, run } from "../commands.js";
import { CHOICES } from "../store/settings.js";
import { rulePictures } from "./icons.js";

/** @typedef {import("../app.js").App} App */

/**
 * @param {App} app
 * @returns {import("./notice.js").Message}
 */
export function standingMessage(app) {
  const { words, state, details, store, context } = app;
  const { settings } = store;
  if (app.replay) return app.replay.message();
  if (app.adviser.isAutoplaying) {
    const nextSpeed = CHOICES.speed[(CHOICES.speed.indexOf(settings.speed) + 1) % CHOICES.speed.length];
    const actions = [
      {
        label: words.say("speed", words.name("choice", settings.speed)),
        run: () => app.changeSettings({ speed: nextSpeed }),
      },
      { label: words.say("stop"), run: () => run(app, "autoplay") },
    ];
    return { text: words.say("autoplay"), actions };
  }

  const isLost = details.unwinnable && !details.odd && (settings.warn === "on" || app.adviser.hasHinted);
  if (state.status === "stuck" || (state.status === "playing" && isLost)) {
    const ways = /** @type {const} */ (["rewind", "undo", "shuffle"]).filter((name) =>
      COMMANDS[name].can?.(app),
    );
    const text = words.say(details.odd ? "odd" : state.status === "stuck" ? "stuck" : "unwinnable");
    return {
      text,
      tone: "bad",
      actions: ways.map((name) => ({ label: words.say(name), run: () => run(app, name) })),
    };
  }
  if (details.odd) return { text: words.say("odd"), tone: "bad" };

  const offer = app.wayBack.message();
  if (offer) return offer;
  const waysBack = app.wayBack.actions();
  if (settings.lesson === "on" && state.status === "playing" && waysBack.length === 0) {
    const skip = { label: words.say("gotIt"), run: () => app.changeSettings({ lesson: "off" }) };
    return { text: words.say("lesson"), picture: rulePictures, actions: [skip] };
  }
  const parts = [
    context.level ? words.say("level", context.level) : words.name("mode", context.mode),
    context.date ?? (state.gravity === "none" && words.say("sizeIs", state.rows, state.cols)),
    state.gravity !== "none" && words.say("gravityIs", words.name("gravity", state.gravity)),
  ];
  return {
    text: parts.filter(Boolean).join(" · "),
    tone: "quiet",
    actions: waysBack,
  };
}
