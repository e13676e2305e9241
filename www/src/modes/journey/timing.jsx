import { useStyles } from "../../ui/hooks.js";
import styles from "./journey.css";

/** The switch that takes the time limit off every level. @param {import("../../shell/app/view.js").ViewProps} props */
export function UntimedSwitch({ view: { words, settings }, actions }) {
  useStyles(styles);
  const isOn = settings.limit === "off";
  return (
    <button
      type="button"
      class="untimed"
      role="switch"
      aria-checked={isOn}
      onClick={() => actions.changeSettings({ limit: isOn ? "on" : "off" })}
    >
      {words.from("journey")("untimed")}
    </button>
  );
}
