// What views may ask for, carried out on the parts that it concerns.
import { writeSave } from "../../engine/engine.js";
import { inSlot } from "../../game/store/games.js";
import { modeOf } from "../../modes/modes.js";
import { newSession } from "../../modes/sessions.js";
import { storedGame } from "./opening.js";

/**
 * @typedef {object} Parts
 * @property {import("../../game/store/store.js").Store} store
 * @property {import("../../game/table.js").Table} table
 * @property {import("../../game/adviser.js").Adviser} adviser
 * @property {import("./notices.js").Notices} notices
 * @property {import("./screen-stack.js").ScreenStack} screens
 * @property {() => import("../../ui/words/words.js").Words} words
 * @property {(session: import("../../game/store/games.js").Session) => void} play
 * @property {() => boolean} catchUp
 * @property {() => void} onSettings
 * @property {() => boolean} isConfined
 * @property {import("./view.js").Actions["emit"]} emit
 */

/**
 * @param {Parts} parts
 * @returns {import("./view.js").Actions}
 */
export function makeActions({
  store,
  table,
  adviser,
  notices,
  screens,
  words,
  play,
  catchUp,
  onSettings,
  isConfined,
  emit,
}) {
  /** @param {import("../../engine/engine.js").Action} action */
  const act = (action) => {
    // An action aimed at a board that another tab has since changed would be a guess.
    if (catchUp() && action.type !== "pause") return false;
    adviser.setAutoplay(adviser.isAutoplaying && (action.type === "pause" || action.type === "resume"));
    return table.act(action);
  };

  /**
   * Help that would cost a star asks first.
   * @param {string | undefined} help
   * @param {() => unknown} goOn
   */
  const unlessCostly = (help, goOn) => {
    if (table.snapshot.stars?.at_stake.some((action) => action === help)) open("starCost", { help, goOn });
    else goOn();
  };

  /**
   * @param {string} name
   * @param {Record<string, unknown>} props
   */
  const open = (name, props) =>
    screens.show(name, props).catch(() => {
      screens.set([]);
      notices.alert({ sentence: (words) => words.say("screenFailed") });
    });

  /** @type {import("./view.js").Actions} */
  const actions = {
    act,
    emit,
    run(command) {
      if (isConfined() && (command === "autoplay" || command === "newGame")) return;
      unlessCostly(command, COMMANDS[command]);
    },
    note(change) {
      table.session.context = { ...table.session.context, ...change };
      table.saveClock();
    },
    start(context, save) {
      const isInPlay = context.slot === table.session.context.slot;
      const isSame =
        isInPlay &&
        modeOf(context).continues?.(context, { context: table.session.context, game: table.snapshot });
      play(isSame ? table.session : (storedGame(context, store) ?? newSession(context, save)));
    },
    resume(name) {
      const isInPlay = name === inSlot(table.session.context.slot) && !store.games.isBehind(table.session);
      const session = isInPlay ? table.session : store.games.take(name);
      if (session) play(session);
    },
    show(name, props = {}) {
      catchUp();
      unlessCostly(screens.screens[name].help, () => open(name, props));
    },
    back: () => screens.back(),
    write: (form) => writeSave(table.game, form),
    changeSettings(change) {
      store.changeSettings(change);
      onSettings();
    },
    tell: (message) => notices.tell(message),
    speak: (text) => notices.speak(text),
  };

  /** @type {Record<import("./keys.js").Command, () => unknown>} */
  const COMMANDS = {
    hint() {
      if (catchUp() || !table.snapshot.can.hint) return;
      adviser.setAutoplay(false);
      adviser.hint();
    },
    shuffle: () => act({ type: "shuffle" }),
    freeze: () => act({ type: "use", item: "freeze" }),
    hammer: () => act({ type: "use", item: "hammer" }),
    undo: () => act({ type: "undo" }),
    redo: () => act({ type: "redo" }),
    rewind: () => act({ type: "rewind" }) && notices.tell({ text: words().say("rewound"), tone: "good" }),
    pause: () => act({ type: table.snapshot.can.resume ? "resume" : "pause" }),
    restart: () => act({ type: "restart" }),
    autoplay: () => adviser.setAutoplay(!adviser.isAutoplaying && table.snapshot.can.autoplay),
    mute() {
      const isOn = store.settings.sound === "off";
      actions.changeSettings({ sound: isOn ? "on" : "off" });
      notices.tell({ text: words().say(isOn ? "soundOn" : "soundOff") });
    },
    newGame: () => actions.show("newGame"),
    help: () => actions.show("help"),
  };
  return actions;
}
