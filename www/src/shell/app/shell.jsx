// All that the element shows, as a function of one snapshot.
import { useRef } from "preact/hooks";
import { guidedMessage } from "../../modes/guided/message.js";
import { Play } from "../../screens/play/play.jsx";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { useFocus, useStyles } from "../../ui/hooks.js";
import { inertIf, keepKeyFromHost } from "../../ui/keyboard.js";
import { Speech } from "../../ui/strip.jsx";
import { Wait } from "../../ui/wait.jsx";
import { commandFor } from "./keys.js";
import { loadRest } from "./load-rest.js";

/**
 * @typedef {object} Props
 * @property {import("./screen-stack.js").OpenScreen[]} screens
 * @property {import("./screen-stack.js").ScreenStack["awaited"]} awaited
 * @property {Pick<import("./notices.js").Notices, "current" | "spoken" | "alerts">} notices
 * @property {string} sizeClasses
 * @property {boolean} isCovered By an error in the element's attributes.
 */

/** @param {Props & import("./view.js").ViewProps} props */
export function Shell({ screens, awaited, notices, sizeClasses, isCovered, ...viewProps }) {
  const { view, actions } = viewProps;
  const { words, settings, look } = view;
  const PlayScreen = view.mode.Play ?? Play;
  const rest = loadRest.loaded;
  useStyles(rest?.styles ?? "");
  const status = rest?.statusMessage(view, actions) ?? guidedMessage(view);
  const pages = screens.filter(({ covers }) => covers !== "dialog");
  const page = pages[pages.length - 1];
  const dialog = screens.find(({ covers }) => covers === "dialog");
  const warnings = notices.alerts
    .map((alert) => alert.sentence(words))
    .concat(status.tone === "bad" && !page && !awaited ? status.text : []);

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const onKeyDown = (event) => {
    if (event.defaultPrevented) {
      // A control has used it.
    } else if (screens.length === 0 && !awaited) {
      playByKey(event, actions);
    } else if (event.key === "Escape" && (awaited || dialog || page?.covers === "page")) {
      event.preventDefault();
      actions.back();
    }
    keepKeyFromHost(event);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: the game is no form
    <div
      class={`game ${sizeClasses}${page?.name === "lab" ? " faint" : ""}${awaited ? " waiting" : ""}`}
      role="group"
      tabIndex={-1}
      lang={words.tag}
      dir={words.direction}
      aria-label={words.say("title")}
      aria-busy={Boolean(awaited && !awaited.retry)}
      data-theme={look.dark ? "dark" : "light"}
      data-background={settings.background}
      style={{ "--hue": look.backdrop.hue, "--depth": `${look.backdrop.depth}%` }}
      {...inertIf(isCovered)}
      onKeyDown={onKeyDown}
      onKeyPress={keepKeyFromHost}
      onKeyUp={keepKeyFromHost}
    >
      <Backdrop id={look.backdrop.id} dark={look.dark} />
      {!pages.some(({ covers }) => covers === "board") && (
        <div class={page || awaited?.isLanding ? "layer behind" : "layer"} {...inertIf(screens.length > 0)}>
          <PlayScreen {...viewProps} message={notices.current(status, words)} />
        </div>
      )}
      {page && (
        <div key={page.name} class="layer" {...inertIf(Boolean(dialog))}>
          <page.Component {...viewProps} {...page.props} />
        </div>
      )}
      {dialog && <dialog.Component key={dialog.name} {...viewProps} {...dialog.props} />}
      {awaited && (
        <WaitCover
          key={Boolean(awaited.retry)}
          words={words}
          onRetry={awaited.retry}
          onCancel={actions.back}
        />
      )}
      <Speech spoken={notices.spoken} warnings={warnings} />
    </div>
  );
}

/** It takes the focus only on failing, so that a screen that does come knows what opened it. @param {Parameters<typeof Wait>[0]} props */
function WaitCover(props) {
  const cover = useRef(null);
  useFocus(cover);
  return (
    <div class="wait-cover" ref={props.onRetry && cover} tabIndex={-1}>
      <Wait {...props} />
    </div>
  );
}

/**
 * @param {KeyboardEvent & {currentTarget: HTMLElement}} event
 * @param {import("./view.js").Actions} actions
 */
function playByKey(event, actions) {
  const command = commandFor(event);
  const target = /** @type {Element} */ (event.target);
  // A closed dialog leaves the focus on the button that opened it, which has no use for an arrow.
  const entersGrid =
    target === event.currentTarget
      ? /^Arrow|^Enter$|^ $/.test(event.key)
      : /^Arrow/.test(event.key) && !event.altKey && target.matches("button") && !target.closest(".cover");
  if (command || entersGrid) event.preventDefault();
  if (command) actions.run(command);
  else if (entersGrid)
    /** @type {HTMLElement | null} */ (
      event.currentTarget.querySelector("[role=gridcell][tabindex='0']")
    )?.focus();
}
