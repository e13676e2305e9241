// What a mode tells the page. What it allows, and what a win in it earns, is decided by the module.

/** @typedef {import("../game/store/games.js").Context} Context */
/** @typedef {import("../shell/app/view.js").View} View */
/** @typedef {import("../shell/app/view.js").Actions} Actions */
/** @typedef {import("../game/store/store.js").Store} Store */
/** @typedef {import("../shell/app/notices.js").Offer} Offer */
/** @typedef {import("../shell/app/view.js").ScreenProps} ScreenProps */
/** @typedef {import("preact").FunctionComponent<ScreenProps>} Part */
/** @typedef {ScreenProps & {offers: Offer[]}} CardProps */

/**
 * @typedef {object} HomeEntry
 * @property {keyof typeof import("../screens/home/icons.js").ICONS} icon
 * @property {import("../ui/words/words.js").Phrase} phrase
 * @property {string} screen
 * @property {Record<string, unknown>} [props]
 * @property {boolean} [forClass] It is listed apart, for teachers and students.
 */

/** @typedef {(name: string) => string | null} ReadAttribute */

/**
 * The game that an element's attributes ask for, from where it was left. Throws if they are bad.
 * @typedef {(read: ReadAttribute, link: URLSearchParams, store: Store) =>
 *   import("../game/store/games.js").Session} Open
 */

/**
 * `onEffects` may be given the mode's own way to put effects into words.
 * @typedef {ScreenProps & {message: import("../shell/app/notices.js").Message,
 *   onEffects(effects: import("../engine/engine.js").Effect[], announce?: Announce): void}} PlayProps
 */

/** @typedef {(effect: import("../engine/engine.js").Effect, view: View) => import("../shell/app/announcements.js").Announcement} Announce */

/**
 * @typedef {object} Mode
 * @property {string} name As in its games' contexts.
 * @property {(context: Context, words: View["words"]) => string} title
 * @property {(context: Context) => string | undefined} [chapter] The id of the backdrop that the game has, with its pictures.
 * @property {boolean} [isWatched] Its games are someone else's: they are not stored, and send no events.
 * @property {boolean} [isConfined] Its games are set by a teacher: no other mode is on offer.
 * @property {{applies(read: ReadAttribute, link: URLSearchParams): boolean, load(): Promise<{default: Open}>,
 *   words?: import("../ui/words/words.js").Catalogue[]}} [opener] For attributes that take
 *   more code to open than every player should download.
 * @property {import("preact").FunctionComponent<PlayProps>} [Play] In place of the whole table.
 * @property {(link: URLSearchParams) => {context: Context, save?: string} | undefined} [fromLink]
 * @property {(wanted: Context, stored: Pick<View, "context" | "game">) => boolean} [continues]
 *   Whether asking for a game means the one that is already in its slot.
 * @property {(context: Context) => Context | undefined} [successor] The game to open once this one is out of date.
 * @property {(view: View, actions: Actions) => import("../shell/app/notices.js").Message | undefined} [message] For the strip.
 * @property {(settings: View["settings"]) => boolean} [showsClock] Whether time used is shown, as it is by default.
 * @property {(game: View["game"]) => import("../engine/engine.js").Action | undefined} [afterMove] What follows each
 *   change of position, and the start.
 * @property {(view: View, store: Store) => void} [onWin] Told of a win in any mode.
 * @property {(view: View, actions: Actions, store: Store) => Offer[]} [winOffers] More buttons for any mode's win card.
 * @property {(view: View, actions: Actions) => Offer | undefined} [onward] The win card's main button.
 * @property {import("../ui/hooks.js").LazyView<CardProps>} [Card] In place of the card at the end of a game.
 * @property {Part} [Header] In place of the figures.
 * @property {Part} [Aside] Beside the board.
 * @property {Part} [Controls] In place of the tools.
 * @property {Part} [Chooser] Its page of New game.
 * @property {HomeEntry[]} [home] Its buttons on the home screen.
 * @property {Record<string, import("../shell/app/screen-stack.js").Screen>} [screens]
 */

export {};
