// What the views of races ask for, by `actions.perform`.
import { changeProfile } from "../../game/store/races.js";

/** @typedef {import("../../game/controller.js").GameController} GameController */

/**
 * @param {GameController} controller
 * @param {{name?: string, size?: string}} choices
 */
export function rememberChoices(controller, choices) {
  changeProfile(controller.store.items, choices);
  controller.announce();
}
