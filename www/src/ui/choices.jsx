import styles from "./fields.css";
import { useStyles } from "./hooks.js";

/**
 * Chromium keeps a removed radio button in its shadow root's group for ever, and with it the whole screen.
 * @param {HTMLInputElement | null} radio
 */
const leavesItsGroup = (radio) => () => radio?.removeAttribute("name");

/**
 * Radio buttons that look like buttons.
 * @template {string} Value
 * @param {{name: string, legend: string, values: readonly Value[], chosen: Value,
 *   face(value: Value): import("preact").ComponentChildren, onChoose(value: Value): void,
 *   isDisabled?(value: Value): boolean}} props
 */
export function Choices({ name, legend, values, chosen, face, onChoose, isDisabled }) {
  useStyles(styles);
  return (
    <fieldset class={`choices ${name}-choices`}>
      <legend>{legend}</legend>
      <div>
        {values.map((value) => (
          <label key={value}>
            <input
              ref={leavesItsGroup}
              type="radio"
              name={name}
              value={value}
              checked={value === chosen}
              disabled={isDisabled?.(value)}
              onChange={() => onChoose(value)}
            />
            <span>{face(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
