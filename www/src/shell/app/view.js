// All that a view is given: what to show, and the actions that it may ask for. It gets neither the store nor the game.

/** @typedef {import("../../game/store/games.js").Context} Context */
/** @typedef {import("../../game/controller.js").GameController} GameController */

/**
 * @typedef {object} View
 * @property {import("../../engine/engine.js").Snapshot} game
 * @property {import("../../engine/engine.js").Clock} clock Newer than the times in `game`.
 * @property {import("../../engine/game.js").Drawable} board
 * @property {import("../../engine/game.js").Game["write"]} write The game as a save.
 * @property {() => import("../../engine/engine.js").Options} firstOptions Those that give its first board.
 * @property {Context} context
 * @property {import("../../modes/modes.js").Mode} mode
 * @property {string} title
 * @property {import("../../modes/race/rivals.js").ShownRace | undefined} race If the game has rivals.
 * @property {import("../../engine/pairs.js").Grade | undefined} grade A pupil's.
 * @property {import("../../game/store/settings.js").Settings} settings
 * @property {ReturnType<typeof import("../../game/store/earnings.js").shownProgress>} progress Only for a view that is
 *   loaded `withEarnings`.
 * @property {Saved} saved
 * @property {import("../../ui/words/words.js").Words} words
 * @property {import("../../ui/board/names.js").Names} names
 * @property {import("../../ui/board/board.jsx").Look} look
 * @property {string | null} hostLanguage The tag that the host page or the link asked for.
 * @property {boolean} isHidden The player cannot see the board.
 * @property {boolean} isEmbedded The game is a part of another page.
 * @property {boolean} isConfined A teacher set the game, so no other game, lab or auto-play is on offer.
 * @property {string} assignment The title that the teacher gave it, if any.
 * @property {boolean} isAutoplaying
 * @property {boolean} owesHint
 * @property {string | undefined} displaced The name of the unfinished game that this one has just replaced.
 * @property {{label: import("../../ui/words/words.js").Phrase, name: string} | undefined} homeGame
 *   From a link's game, the player's own; from any other, the host page's puzzle.
 */

/**
 * What is stored, to read. Ghosts are only for a view that is loaded `withEarnings`.
 * @typedef {object} Saved
 * @property {Pick<import("../../game/store/games.js").Games, "names" | "ownNames" | "namesSetAside" | "peek">} games
 * @property {(board: string) => import("../../game/store/races.js").Ghost | undefined} ghostOn
 * @property {() => string[]} boardsWithGhosts
 * @property {boolean} lasts Whether it will be there after the page is closed.
 */

/**
 * @typedef {object} Actions
 * @property {(command: import("./keys.js").Command) => void} run Does nothing if the game does not allow it.
 * @property {GameController["dispatch"]} act
 * @property {(context: Context, save?: string) => void} start Plays a new game, or goes on with it if it is
 *   already in its slot. Throws if the context is bad.
 * @property {(name: string) => void} resume Plays a stored game.
 * @property {<Values extends unknown[], Result>(command: (controller: GameController, ...values: Values) => Result,
 *   ...values: Values) => Result} perform For an action that is downloaded with its screen. The command is not in a view.
 * @property {(work: () => void) => void} waitFor Does work that may throw `Pending`, behind a cover while it does.
 * @property {(type: string, detail: object) => void} emit Sends an event from the element.
 * @property {(screen: string, props?: Record<string, unknown>) => void} show
 * @property {() => void} back Leaves the screen on top.
 * @property {GameController["changeSettings"]} changeSettings
 * @property {(message: import("./notices.js").Message) => void} tell
 * @property {(text: string) => void} speak
 */

/** @typedef {{view: View, actions: Actions}} ViewProps */
/** @typedef {ViewProps & {message: import("./notices.js").Message}} PlayProps */

export {};
