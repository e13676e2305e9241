// The screens that are open over the board, the last on top.

/**
 * @typedef {object} Screen
 * @property {() => Promise<{default: import("preact").FunctionComponent<any>}>} load Its view takes `ScreenProps`.
 * @property {"dialog" | "page" | "board"} covers A dialog lies over what is there, and a page hides it. A screen
 *   with a board of its own takes the game's place altogether.
 */

/**
 * @typedef {object} OpenScreen
 * @property {string} name
 * @property {Screen["covers"]} covers
 * @property {import("preact").FunctionComponent<any>} View
 * @property {Record<string, unknown>} props
 */

export class ScreenStack {
  /** @type {OpenScreen[]} */
  open = [];
  /** The screen that is being downloaded. Any other change comes first, and it then stays shut. @type {object | undefined} */
  awaited;

  /**
   * @param {Record<string, Screen>} screens
   * @param {() => void} onChange
   */
  constructor(screens, onChange) {
    this.screens = screens;
    this.onChange = onChange;
  }

  /** Whether the player has turned from the board. */
  get isInUse() {
    return this.open.length > 0 || Boolean(this.awaited);
  }

  /**
   * It takes the place of an open dialog. Rejects if it cannot be downloaded.
   * @param {string} name
   * @param {Record<string, unknown>} props
   */
  async show(name, props) {
    const request = {};
    this.awaited = request;
    this.onChange();
    const { load, covers } = this.screens[name];
    const { default: View } = await load();
    if (this.awaited !== request) return;
    const below = this.open.filter((screen) => screen.covers !== "dialog");
    const again = below.findIndex((screen) => screen.name === name);
    this.set([...(again < 0 ? below : below.slice(0, again)), { name, covers, View, props }]);
  }

  back() {
    this.set(this.open.slice(0, -1));
  }

  /** @param {OpenScreen[]} open */
  set(open) {
    this.awaited = undefined;
    this.open = open;
    this.onChange();
  }
}
