import { Tool } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "../play/paused.css";
import { GameButtons } from "../play/paused.jsx";

const SCREENS = /** @type {const} */ (["share", "unfinished", "records", "settings", "help", "lab", "embed"]);
const CONFINED_SCREENS = /** @type {const} */ (["settings", "help"]);

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Menu(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words, game, isAutoplaying, isConfined } = view;
  const autoplay = () => {
    actions.back();
    actions.run("autoplay");
  };
  const labCostsStar = game.stars?.at_stake.includes("open_lab");
  return (
    <Dialog title={words.say("menu")} class="brief" onClose={actions.back}>
      {!game.can.pause && !game.can.resume && (
        <div class="doors-out">
          <GameButtons {...props} show={actions.show} leave={actions.back} />
        </div>
      )}
      <div class="doors-out menu-items">
        {!isConfined && (isAutoplaying || game.can.autoplay) && (
          <Tool
            class="door autoplay"
            icon="autoplay"
            text={words.say(isAutoplaying ? "stop" : "autoplay")}
            onClick={autoplay}
          />
        )}
        {(isConfined ? CONFINED_SCREENS : SCREENS).map((name) => {
          const costsStar = name === "lab" && labCostsStar;
          return (
            <Tool
              key={name}
              class={costsStar ? "door costs-star" : "door"}
              icon={name}
              text={words.say(name)}
              note={costsStar ? words.say("costsStar") : undefined}
              onClick={() => actions.show(name)}
            />
          );
        })}
      </div>
    </Dialog>
  );
}
