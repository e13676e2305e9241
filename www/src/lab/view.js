/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Change} Change */

/**
 * What each of the lab's views is given.
 * @typedef {object} Lab
 * @property {State} state
 * @property {(change: Change | ((state: State) => Change)) => void} change
 * @property {(files: File[]) => void} takeFiles Whatever the open tab makes of them.
 * @property {import("./say.js").Say} say
 * @property {import("../ui/words/words.js").Words} words
 * @property {import("../shell/app/view.js").View} view
 * @property {import("../shell/app/view.js").Actions} actions
 * @property {import("./positions.js").Study} game The game's position.
 * @property {boolean} isLocked A teacher set the suite, to be answered for a mark.
 */

export {};
