// What a mode tells the page. What it allows, and what a win in it earns, is decided by the module.

/** @typedef {import("../store/games.js").Context} Context */
/** @typedef {import("../app/view.js").View} View */
/** @typedef {import("../app/view.js").Actions} Actions */
/** @typedef {import("preact").ComponentChildren} Children */

/**
 * @typedef {object} Mode
 * @property {string} name As in its games' contexts.
 * @property {(context: Context, words: View["words"]) => string} title
 * @property {(context: Context) => string} [chapter] The id of the backdrop that the game has, with its pictures.
 * @property {boolean} [isWatched] Its games are someone else's: they are not stored, and send no events.
 * @property {(link: URLSearchParams) => {context: Context, save?: string} | undefined} [fromLink]
 * @property {(wanted: Context, stored: Pick<View, "context" | "game">) => boolean} [continues]
 *   Whether asking for a game means the one that is already in its slot.
 * @property {(context: Context) => Context | undefined} [successor] The game to open once this one is out of date.
 * @property {(view: View, actions: Actions) => import("../notices/notices.js").Message | undefined} [message] For the strip.
 * @property {(view: View) => {heading?: Children, footnote?: Children}} [winNotes] For the win card.
 * @property {(view: View, actions: Actions) => import("../notices/notices.js").Offer | undefined} [onward]
 *   The win card's main button.
 * @property {import("preact").FunctionComponent<import("../app/view.js").ViewProps>} [Controls] In place of the tools.
 * @property {import("preact").FunctionComponent<import("../app/view.js").ScreenProps>} [Chooser] Its page of New game.
 * @property {Record<string, import("../screens/stack.js").Screen>} [screens]
 */

export {};
