import styles from "./fields.css";
import { useStyles } from "./hooks.js";

/**
 * For a person's name, in any script.
 * @param {{label: string, longest: number, name: string, onChange(name: string): void}} props
 */
export function NameField({ label, longest, name, onChange }) {
  useStyles(styles);
  return (
    <label class="name-field">
      {label}
      <input
        dir="auto"
        autocomplete="name"
        maxLength={longest}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
