import styles from "./fields.css";
import { useStyles } from "./hooks.js";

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
