// The strip between the figures and the board. Its size is fixed, so no message covers or moves a tile.
import { button, h, iconButton, setChildren, setText } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/** @typedef {{text: string, tone?: "good" | "bad" | "quiet", picture?: () => Node, actions?: Action[]}} Message */

export class Notice {
  pictureBox = h("span", { class: "picture" });
  text = h("p");
  actionBox = h("span", { class: "actions" });
  zoomBox = h("span", { class: "actions zoom" });
  element = h("div", { class: "notice" }, this.pictureBox, this.text, this.actionBox, this.zoomBox);
  speaker = h("div", { class: "spoken", role: "status", "aria-live": "polite" });
  /** What the state of the game calls for. @type {Message} */
  standing = { text: "" };
  /** @type {Message | undefined} */
  passing;
  /** Faults stay until they are dismissed. @type {{sentence: () => string, isAboutGame: boolean}[]} */
  alerts = [];
  /** @type {Action[]} */
  actions = [];
  /** @type {Message["picture"]} */
  picture;
  timer = 0;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  /**
   * For screen readers alone.
   * @param {string} text
   */
  speak(text) {
    // A new node is spoken even when its words are the same as the last.
    setChildren(this.speaker, h("p", {}, text));
  }

  /** @param {Message} message */
  setStanding(message) {
    if (message.tone === "bad" && message.text !== this.standing.text)
      this.speaker.append(h("p", {}, message.text));
    this.standing = message;
    this.render();
  }

  /**
   * Shows a message for a few seconds; or, with none, clears the last.
   * @param {Message} [message]
   */
  tell(message, spoken = message?.text) {
    clearTimeout(this.timer);
    this.passing = message;
    if (message) this.timer = setTimeout(() => this.tell(), 4000);
    if (spoken) this.speak(spoken);
    this.render();
  }

  /** @param {() => string} sentence */
  alert(sentence, isAboutGame = false) {
    this.alerts.push({ sentence, isAboutGame });
    this.speak(sentence());
    this.render();
  }

  /** Drops what was said about a game that has gone. */
  forgetGame() {
    this.alerts = this.alerts.filter((alert) => !alert.isAboutGame);
    this.tell();
  }

  /** @returns {Message} */
  current() {
    const { standing, passing, alerts } = this;
    const isUrgent = standing.actions && standing.tone !== "quiet" && !standing.picture;
    // Buttons that the player may be reaching for stay where they are.
    if (isUrgent)
      return {
        ...standing,
        text: passing?.tone === "bad" ? passing.text : standing.text,
      };
    if (passing && (passing.tone === "bad" || alerts.length === 0)) return passing;
    if (alerts.length === 0) return standing;
    const dismiss = () => {
      alerts.shift();
      this.render();
    };
    return {
      text: alerts[0].sentence(),
      tone: "bad",
      actions: [{ label: this.app.words.say("gotIt"), run: dismiss }],
    };
  }

  render() {
    const { text, tone, picture, actions = [] } = this.current();
    setText(this.text, text);
    // A long fault scrolls, so the keyboard must be able to reach it.
    if (this.alerts.length > 0) this.text.tabIndex = 0;
    else this.text.removeAttribute("tabindex");
    this.element.dataset.tone = tone ?? "";
    this.element.classList.toggle(
      "long",
      text.length * (this.app.words.language === "zh" ? 2 : 1) + 18 * actions.length > 80,
    );
    this.element.classList.toggle("crowded", actions.length > 1 || (tone === "bad" && actions.length > 0));
    if (picture !== this.picture) setChildren(this.pictureBox, picture?.());
    this.picture = picture;

    const isSameCount = actions.length === this.actions.length;
    this.actions = actions;
    if (!isSameCount) {
      this.app.keepingFocus(() =>
        setChildren(
          this.actionBox,
          ...actions.map((_, n) => button("", () => this.actions[n].run(), "chip")),
        ),
      );
    }
    for (const [n, { label }] of actions.entries()) setText(this.actionBox.children[n], label);
  }

  /** @param {((factor: number) => void) | undefined} zoom */
  offerZoom(zoom) {
    /**
     * @param {"zoomIn" | "zoomOut"} name
     * @param {number} factor
     */
    const zoomButton = (name, factor) =>
      zoom && iconButton(this.app.words.say(name), icon(name), () => zoom(factor));
    this.element.classList.toggle("zooms", Boolean(zoom));
    setChildren(this.zoomBox, zoomButton("zoomOut", 0.8), zoomButton("zoomIn", 1.25));
  }
}
