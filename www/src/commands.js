// Everything that a button or a key can do.
import { internal_rewind, pause, redo, restart, resume, shuffle, undo } from "#wasm";
import { helpDialog } from "./dialogs/help.js";
import { menuDialog } from "./dialogs/menu.js";
import { newGameDialog } from "./dialogs/new-game.js";
import { recordsDialog } from "./dialogs/records.js";
import { settingsDialog } from "./dialogs/settings.js";
import { embedDialog, shareDialog } from "./dialogs/share.js";

/** @typedef {import("./app.js").App} App */

/**
 * @typedef {"hint" | "shuffle" | "undo" | "redo" | "rewind" | "pause" | "restart" | "autoplay" | "mute"
 *   | "newGame" | "menu" | "share" | "embed" | "records" | "settings" | "help" | "lab"} CommandName
 */

/** @typedef {{key?: string, can?: (app: App) => boolean, run: (app: App) => unknown}} Command */

/** @param {App} app */
const isLive = (app) => !app.replay && ["playing", "stuck"].includes(app.state.status);

/**
 * @param {CommandName} name
 * @param {(app: App) => import("./ui/dom.js").Child[]} content
 * @returns {(app: App) => void}
 */
const opens = (name, content) => (app) => app.dialog.open(name, content);

/** @type {Record<CommandName, Command>} */
export const COMMANDS = {
  hint: {
    key: "H",
    can: (app) => isLive(app) && app.state.status !== "stuck" && app.details.hints_left !== 0,
    run: (app) => app.adviser.hint(),
  },
  shuffle: {
    key: "S",
    can: (app) =>
      isLive(app) &&
      (app.details.shuffles_left !== 0 || app.state.status === "stuck") &&
      app.details.has_pair,
    run: (app) => shuffle(app.game),
  },
  undo: {
    key: "U",
    can: (app) => app.details.cursor > 0 && app.state.status !== "paused",
    run: (app) => (app.replay ? app.replay.step(-1) : undo(app.game)),
  },
  redo: {
    key: "Y",
    can: (app) => app.details.cursor < app.details.turns && (isLive(app) || Boolean(app.replay)),
    run: (app) => (app.replay ? app.replay.step(1) : redo(app.game)),
  },
  rewind: {
    key: "W",
    can: (app) => isLive(app) && app.details.can_rewind,
    run: (app) =>
      internal_rewind(app.game) && app.notice.tell({ text: app.words.say("rewound"), tone: "good" }),
  },
  pause: {
    key: "P",
    can: (app) => isLive(app) || app.state.status === "paused",
    run: (app) => pause(app.game) || resume(app.game),
  },
  restart: {
    key: "R",
    can: (app) => !app.replay,
    run(app) {
      app.wayBack.remember();
      restart(app.game);
    },
  },
  autoplay: {
    key: "A",
    can: (app) => app.adviser.isAutoplaying || (isLive(app) && app.details.time_left_ms === null),
    run: (app) => app.adviser.setAutoplay(!app.adviser.isAutoplaying),
  },
  mute: {
    key: "M",
    run(app) {
      const isOn = app.store.settings.sound === "off";
      app.changeSettings({ sound: isOn ? "on" : "off" });
      app.notice.tell({ text: app.words.say(isOn ? "soundOn" : "soundOff") });
    },
  },
  newGame: { key: "N", run: opens("newGame", newGameDialog) },
  help: { key: "?", run: opens("help", helpDialog) },
  menu: { run: opens("menu", menuDialog) },
  share: { run: opens("share", shareDialog) },
  embed: { run: opens("embed", embedDialog) },
  records: { run: opens("records", recordsDialog) },
  settings: { run: opens("settings", settingsDialog) },
  lab: { run: (app) => app.showLab(true) },
};

/**
 * @param {App} app
 * @param {CommandName} name
 */
export function run(app, name) {
  if (COMMANDS[name].can?.(app) === false) return;
  if (["hint", "shuffle", "undo", "redo", "rewind", "restart"].includes(name)) app.adviser.setAutoplay(false);
  COMMANDS[name].run(app);
}

/**
 * @param {KeyboardEvent} event
 * @returns {CommandName | undefined}
 */
function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key.toUpperCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey)
    return letter === "Z" && !shiftKey ? "undo" : letter === "Z" || letter === "Y" ? "redo" : undefined;
  return /** @type {CommandName[]} */ (Object.keys(COMMANDS)).find((name) => COMMANDS[name].key === letter);
}

/**
 * Only keys pressed within the element come here.
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function handleKey(app, event) {
  if (!app.dialog.isOpen && !app.lab.isOpen && !event.defaultPrevented) {
    const name = commandFor(event);
    const entersGrid = event.target === app.root && /^Arrow|^Enter$|^ $/.test(event.key);
    if (name || entersGrid) event.preventDefault();
    if (name) run(app, name);
    else if (entersGrid) app.board.grid.focus();
  }
  // A host's own shortcuts would turn the page on an arrow, and cannot see that a field has the focus.
  const isInField = /** @type {Element} */ (event.target).matches("input, textarea, select");
  if (event.defaultPrevented || isInField) event.stopPropagation();
}
