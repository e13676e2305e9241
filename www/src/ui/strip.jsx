import { Button } from "./button.jsx";

/**
 * The strip between the figures and the board. Its size is fixed, so no message covers or moves a tile.
 * @param {{message: import("../shell/app/notices.js").Message}} props
 */
export function Strip({ message: { text, tone, picture, offers = [] } }) {
  // A Chinese character is as wide as two letters.
  const width = text.replace(/[^ -~]/g, "..").length + 18 * offers.length;
  const classes = ["notice", width > 80 && "long", offers.length > 1 && "crowded"];
  return (
    <div class={classes.filter(Boolean).join(" ")} data-tone={tone}>
      {picture && <span class="picture">{picture}</span>}
      {/* A long fault scrolls, so the keyboard must be able to reach it. */}
      <p tabIndex={tone === "bad" && width > 80 ? 0 : undefined}>{text}</p>
      {offers.length > 0 && (
        <span class="actions">
          {offers.map(({ label, run }, place) => (
            <Button key={place} class="chip" onClick={run}>
              {label}
            </Button>
          ))}
        </span>
      )}
    </div>
  );
}

/**
 * What screen readers are told: the last event, and any warnings that still hold.
 * @param {{spoken: import("../shell/app/notices.js").Notices["spoken"], warnings: string[]}} props
 */
export function Speech({ spoken, warnings }) {
  return (
    <div class="spoken" role="status" aria-live="polite" aria-atomic="false">
      <p key={spoken.count}>{spoken.text}</p>
      {[...new Set(warnings)].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
