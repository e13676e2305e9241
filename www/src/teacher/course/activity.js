// What a teacher sets, and how it talks to the course. start.jsx lists the kinds.

/**
 * @typedef {object} Activity
 * @property {(parameters: URLSearchParams) => boolean} applies
 * @property {(launch: Launch) => Promise<void>} start
 */

/**
 * @typedef {object} Launch
 * @property {URLSearchParams} parameters The teacher's, as in a link.
 * @property {HTMLElement} main
 * @property {import("../../shell/element/element.js").GameElement} element With the parameters as its attributes, and not
 *   yet on the page. The bar speaks its language.
 * @property {(id: string, others?: string[]) => Task} begin The id has no spaces, and changes when the teacher changes the
 *   activity. Work that was done under one of the `others` still counts.
 */

/**
 * It works the same with no course, where nothing is stored.
 * @typedef {object} Task
 * @property {string | undefined} place What was last reported, on any device.
 * @property {string} [from] The id that it was reported under.
 * @property {number} placeLimit The most characters in a place.
 * @property {(report: import("./course.js").Report) => void} report At the start, and after each change.
 * @property {(phrase?: import("./message.js").Phrase, action?: import("./message.js").Message["action"]) => void} tell
 *   Says something in the bar, until the next call.
 * @property {(listener: () => void) => void} beforeLeaving
 */

export {};
