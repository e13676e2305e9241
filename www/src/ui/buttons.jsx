import { Icon } from "./icons.jsx";

/** @param {Omit<import("preact").ComponentProps<"button">, "class" | "type"> & {class?: string}} props */
export function Button({ class: className = "button", ...props }) {
  return <button type="button" class={className} {...props} />;
}

/** @param {{label: string, icon: import("./icons.jsx").IconName, enabled?: boolean, onClick(): unknown}} props */
export function IconButton({ label, icon, enabled = true, onClick }) {
  return (
    <Button
      class="round"
      aria-label={label}
      title={label}
      aria-disabled={!enabled}
      onClick={() => enabled && onClick()}
    >
      <Icon name={icon} />
    </Button>
  );
}

/**
 * An icon with its name. One that is switched off keeps the keyboard's focus.
 * @param {{class: string, icon: import("./icons.jsx").IconName, text: string, label?: string, uses?: number | null,
 *   shortcut?: string, enabled?: boolean, pressed?: boolean, onClick(): unknown}} props
 */
export function Tool({
  class: className,
  icon,
  text,
  label = text,
  uses,
  shortcut,
  enabled = true,
  pressed,
  onClick,
}) {
  return (
    <Button
      class={className}
      title={label}
      aria-label={label}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      data-uses={uses ?? undefined}
      onClick={() => enabled && onClick()}
    >
      <Icon name={icon} />
      <span>{text}</span>
    </Button>
  );
}
