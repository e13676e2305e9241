// The name that a pupil hands work in under. It is remembered, so that it is spelt the same way every week.

/** @typedef {import("../../game/controller.js").GameController} GameController */

/** For `actions.perform`. @param {GameController} controller */
export const pupilName = ({ store }) =>
  store.items.read("pupil", ({ name }) => (typeof name === "string" ? name : "")) ?? "";

/**
 * For `actions.perform`.
 * @param {GameController} controller
 * @param {string} name
 */
export const keepPupilName = ({ store }, name) => void store.items.write("pupil", { name });
