// What views may ask for, carried out on the parts that it concerns.
import { Pending } from "../../engine/on-demand.js";
import { isAnotherPosition } from "../../game/controller.js";
import { foreseeShuffle } from "../../game/long-deals.js";

/**
 * @typedef {object} Parts
 * @property {import("../../game/controller.js").GameController} controller
 * @property {import("./notices.js").Notices} notices
 * @property {import("./screen-stack.js").ScreenStack} screens
 * @property {import("../../ui/words/choice.js").LanguageChoice} language
 * @property {() => void} onSettings
 * @property {() => boolean} isConfined
 * @property {import("./view.js").Actions["emit"]} emit
 */

/**
 * @param {Parts} parts
 * @returns {import("./view.js").Actions}
 */
export function makeActions({ controller, notices, screens, language, onSettings, isConfined, emit }) {
  const { hints } = controller;

  /** @param {import("../../engine/engine.js").Action} action */
  const act = (action) => {
    // The clock stands still during a wait, so the tiles must too.
    if (screens.awaited && action.type === "pick") return false;
    const foreseen = foreseeShuffle(controller.game, action);
    if (!foreseen) return controller.dispatch(action);
    const { game, snapshot } = controller;
    screens
      .wait(foreseen, () => act(action))
      .then(async (hasCome) => {
        if (!hasCome) return;
        const prepare = await foreseen;
        screens.set(screens.open);
        if (game !== controller.game || isAnotherPosition(snapshot, controller.snapshot)) return;
        prepare();
        controller.dispatch(action);
      });
    return true;
  };

  /** For a game whose parts may have to be downloaded first. @param {() => void} play */
  const playWhenLoaded = (play) => {
    try {
      play();
    } catch (error) {
      if (!(error instanceof Pending)) throw error;
      const again = () => {
        screens.set(screens.open);
        playWhenLoaded(play);
      };
      screens
        .wait(error.loading, again)
        .then((hasCome) => hasCome && again())
        .catch((fault) => notices.alert({ sentence: (words) => words.explain(fault) }));
    }
  };

  /** @type {import("./view.js").Actions} */
  const actions = {
    act,
    emit,
    run(command) {
      if (screens.awaited) return;
      if (isConfined() && (command === "autoplay" || command === "newGame")) return;
      COMMANDS[command]();
    },
    start: (context, save) => playWhenLoaded(() => controller.start(context, save)),
    resume: (name) => playWhenLoaded(() => controller.resume(name)),
    waitFor: playWhenLoaded,
    perform: (command, ...values) => command(controller, ...values),
    show(name, props = {}) {
      controller.catchUp();
      screens.show(name, props);
    },
    back: () => screens.back(),
    changeSettings(change) {
      controller.changeSettings(change);
      onSettings();
    },
    tell: (message) => notices.tell(message),
    speak: (text) => notices.speak(text),
  };

  /** @type {Record<import("./keys.js").Command, () => unknown>} */
  const COMMANDS = {
    hint() {
      if (controller.catchUp() || !controller.snapshot.can.hint) return;
      hints.setAutoplay(false);
      hints.give();
    },
    shuffle: () => act({ type: "shuffle" }),
    freeze: () => act({ type: "use", item: "freeze" }),
    hammer: () => act({ type: "use", item: "hammer" }),
    undo: () => act({ type: "undo" }),
    redo: () => act({ type: "redo" }),
    rewind: () =>
      act({ type: "rewind" }) && notices.tell({ text: language.words.say("rewound"), tone: "good" }),
    pause: () => act({ type: controller.snapshot.can.resume ? "resume" : "pause" }),
    restart: () => act({ type: "restart" }),
    autoplay: () => hints.setAutoplay(!hints.isAutoplaying && controller.snapshot.can.autoplay),
    mute() {
      const isOn = controller.store.settings.sound === "off";
      actions.changeSettings({ sound: isOn ? "on" : "off" });
      notices.tell({ text: language.words.say(isOn ? "soundOn" : "soundOff") });
    },
    newGame: () => actions.show("newGame"),
    help: () => actions.show("help"),
  };
  return actions;
}
