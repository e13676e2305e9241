import { KEYS } from "../../shell/app/keys.js";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { RulePictures } from "../../ui/icons.jsx";
import styles from "./help.css";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Help({ view: { words }, actions }) {
  useStyles(styles);
  const say = words.from("help");
  const keys = [
    ["← ↑ → ↓", say("moveKeys")],
    [say("enterKey"), say("pickKeys")],
    ["L", say("lightKeys")],
    ...Object.entries(KEYS).map(([command, key]) => [
      key,
      words.say(/** @type {keyof typeof KEYS} */ (command)),
    ]),
  ];
  return (
    <Dialog title={words.say("help")} scrolls onClose={actions.back}>
      <RulePictures />
      <p>{say("rules")}</p>
      <p>{say("fairness")}</p>
      <p>{say("terrain")}</p>
      <p>{say("items")}</p>
      <h3>{say("keys")}</h3>
      <dl class="keys">
        {keys.map(([key, meaning]) => (
          <div key={key}>
            <dt>{meaning}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p class="small">{say("credit")}</p>
    </Dialog>
  );
}
