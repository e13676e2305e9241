// The buttons of the first board. Each takes its icon as a path: buttons.jsx has them with the icons' names.

/** Paths in a square of 24. */
export const FIRST_ICONS = {
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  pause: "M8 5v14M16 5v14",
  resume: "M7 4.5v15L19 12z",
  menu: "M4 7h16M4 12h16M4 17h16",
  tiles: "M4 8h11v13H4zM9 8V3h11v13h-5",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
};

/** @param {{path?: string, class?: string}} props */
export function Glyph({ path, class: className = "icon" }) {
  return (
    <svg class={className} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** @param {Omit<import("preact").ComponentProps<"button">, "class" | "type"> & {class?: string}} props */
export function Button({ class: className = "button", ...props }) {
  return <button type="button" class={className} {...props} />;
}

/**
 * @typedef {object} GlyphButtonProps
 * @property {string} [class]
 * @property {string} [text] Shown with the icon.
 * @property {string} [label] Its name, if that is not its text.
 * @property {string} [note] What else a screen reader says of it.
 * @property {number | string | null} [uses]
 * @property {string} [shortcut]
 * @property {boolean} [enabled] One that is switched off keeps the keyboard's focus.
 * @property {boolean} [pressed]
 * @property {() => unknown} onClick
 */

/** @param {GlyphButtonProps & {path: string}} props */
export function GlyphButton({ text, label = text, enabled = true, ...props }) {
  return (
    <Button
      class={props.class ?? "round"}
      title={label}
      aria-label={label}
      aria-description={props.note}
      aria-disabled={!enabled}
      aria-pressed={props.pressed}
      aria-keyshortcuts={props.shortcut}
      data-uses={props.uses ?? undefined}
      onClick={() => enabled && props.onClick()}
    >
      <Glyph path={props.path} />
      {text && <span>{text}</span>}
    </Button>
  );
}
