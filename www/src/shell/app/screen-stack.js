// The screens that are open over the board, the last on top.
import { inTime } from "../../engine/on-demand.js";
import { loadWords } from "../../ui/words/words.js";
import { loadRest } from "./load-rest.js";

/**
 * @typedef {object} Screen
 * @property {() => Promise<{default: import("preact").FunctionComponent<any>}>} load Its view takes `ViewProps`.
 * @property {import("../../ui/words/words.js").Catalogue[]} [words] The catalogues that it takes words from.
 * @property {"dialog" | "page" | "board"} covers A dialog lies over what is there, and a page hides it. A screen
 *   with a board of its own takes the game's place altogether.
 */

/**
 * @typedef {object} OpenScreen
 * @property {string} name
 * @property {Screen["covers"]} covers
 * @property {import("preact").FunctionComponent<any>} Component
 * @property {Record<string, unknown>} props
 */

export class ScreenStack {
  /** @type {OpenScreen[]} */
  open = [];
  /**
   * The download that the player is waiting for. It has `retry` once it has failed. Any other change drops it.
   * @type {{isLanding: boolean, retry?: () => void} | undefined}
   */
  awaited;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Whether the player has turned from the board. */
  get isInUse() {
    return this.open.length > 0 || Boolean(this.awaited);
  }

  /** The screen that a visit landed on has nothing behind it to go back to. */
  get leavable() {
    return this.open.filter(({ props }) => !props.isLanding);
  }

  /**
   * It takes the place of an open dialog.
   * @param {string} name
   * @param {Record<string, unknown>} props
   */
  async show(name, props) {
    const loading = Promise.all([import("./screens.js"), loadRest()]).then(([{ SCREENS }]) => {
      const { load, covers, words } = SCREENS[name];
      return Promise.all([load(), covers, loadWords(words)]);
    });
    if (!(await this.wait(loading, () => this.show(name, props), Boolean(props.isLanding)))) return;
    const [{ default: Component }, covers] = await loading;
    const below = this.open.filter((screen) => screen.covers !== "dialog");
    const again = below.findIndex((screen) => screen.name === name);
    const screen = { name, covers, Component, props: { ...below[again]?.props, ...props } };
    this.set([...(again < 0 ? below : below.slice(0, again)), screen]);
  }

  /**
   * Covers everything during a download. Tells whether it came, and is still wanted. The caller then ends the wait.
   * @param {Promise<unknown>} loading
   * @param {() => void} retry
   */
  async wait(loading, retry, isLanding = false) {
    const request = { isLanding };
    this.awaited = request;
    this.onChange();
    try {
      await inTime(loading);
    } catch {
      if (this.awaited === request) this.awaited = { isLanding, retry };
      this.onChange();
    }
    return this.awaited === request;
  }

  /** Gives up a wait, or else leaves the screen on top. */
  back() {
    this.set(this.leavable.length > 0 && !this.awaited ? this.open.slice(0, -1) : this.open);
  }

  /** Closes them all, for a caller who sees to the consequences itself. */
  clear() {
    this.awaited = undefined;
    this.open = [];
  }

  /** @param {OpenScreen[]} open */
  set(open) {
    this.awaited = undefined;
    this.open = open;
    this.onChange();
  }
}
