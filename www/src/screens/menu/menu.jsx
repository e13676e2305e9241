import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import styles from "./menu.css";

const SCREENS = /** @type {const} */ (["share", "unfinished", "records", "settings", "help", "lab", "embed"]);
const CONFINED_SCREENS = /** @type {const} */ (["settings", "help"]);

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Menu({ view: { words, game, isAutoplaying, isConfined }, actions }) {
  useStyles(styles);
  const autoplay = () => {
    actions.back();
    actions.run("autoplay");
  };
  return (
    <Dialog title={words.say("menu")} onClose={actions.back}>
      <div class="menu-items">
        {!isConfined && (
          <Button class="" disabled={!isAutoplaying && !game.can.autoplay} onClick={autoplay}>
            <Icon name="autoplay" />
            {words.say(isAutoplaying ? "stop" : "autoplay")}
          </Button>
        )}
        {(isConfined ? CONFINED_SCREENS : SCREENS).map((name) => (
          <Button key={name} class="" onClick={() => actions.show(name)}>
            <Icon name={name} />
            {words.say(name)}
          </Button>
        ))}
      </div>
      <p class="small">{words.from("menu")("credit")}</p>
    </Dialog>
  );
}
