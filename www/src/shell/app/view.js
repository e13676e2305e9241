// All that a view is given: one snapshot to show, and the actions that it may ask for.

/** @typedef {import("../../game/store/games.js").Context} Context */

/**
 * @typedef {object} View
 * @property {import("../../engine/engine.js").Snapshot} game
 * @property {import("../../engine/engine.js").Clock} clock Newer than the times in `game`.
 * @property {Context} context
 * @property {import("../../modes/mode.js").Mode} mode
 * @property {import("../../game/store/settings.js").Settings} settings
 * @property {import("../../game/store/progress.js").Progress} progress
 * @property {import("../../ui/words/words.js").Words} words
 * @property {import("../../ui/board/names.js").Names} names
 * @property {import("../../ui/board/board.jsx").Look} look
 * @property {string | null} hostLanguage The tag that the host page or the link asked for.
 * @property {boolean} isHidden The player cannot see the board.
 * @property {boolean} isConfined A teacher set the game, so no other game, lab or auto-play is on offer.
 * @property {string} assignment The title that the teacher gave it, if any.
 * @property {boolean} isAutoplaying
 * @property {boolean} owesHint
 * @property {string | undefined} displaced The name of the unfinished game that this one has just replaced.
 * @property {{label: import("../../ui/words/words.js").Phrase, name: string} | undefined} homeGame
 *   From a link's game, the player's own; from any other, the host page's puzzle.
 */

/**
 * @typedef {object} Actions
 * @property {(command: import("./keys.js").Command) => void} run Does nothing if the game does not allow it.
 * @property {(action: import("../../engine/engine.js").Action) => boolean} act
 * @property {(context: Context, save?: string) => void} start Plays a new game, or goes on with it if it is
 *   already in its slot. Throws if the context is bad.
 * @property {(change: object) => void} note Changes the game's context, and stores it.
 * @property {(type: string, detail: object) => void} emit Sends an event from the element.
 * @property {(name: string) => void} resume Plays a stored game.
 * @property {(form: "puzzle" | "replay" | "game") => string} write The game as a save.
 * @property {(screen: string, props?: Record<string, unknown>) => void} show Asks first, if opening it costs a star.
 * @property {() => void} back Leaves the screen on top.
 * @property {(change: Partial<View["settings"]>) => void} changeSettings
 * @property {(message: import("./notices.js").Message) => void} tell
 * @property {(text: string) => void} speak
 */

/** @typedef {{view: View, actions: Actions}} ViewProps */

/**
 * A screen may also read what is stored, and write the game out.
 * @typedef {ViewProps & {store: import("../../game/store/store.js").Store, game: import("../../engine/engine.js").Game}} ScreenProps
 */

export {};
