// The pause card, which holds all that play does without.
import { KEYS } from "../../shell/app/keys.js";
import { Button, Tool } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import styles from "./paused.css";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {Props} props */
export default function Paused(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words, game } = view;
  const resume = () => actions.act({ type: "resume" });
  /** A screen stops the clock by itself. Only a countdown stays paused behind it. @param {string} screen */
  const show = (screen) => {
    actions.show(screen);
    if (view.clock.time_left_ms === null) resume();
  };
  return (
    <>
      <h2>{words.say("paused")}</h2>
      <p class="so-far">{words.say("scoreIs", { score: game.state.score })}</p>
      <Button class="button primary onward" onClick={resume}>
        <Icon name="resume" />
        {words.say("resume")}
      </Button>
      <div class="doors-out">
        <GameButtons {...props} show={show} leave={resume} />
        <Tool class="door" icon="menu" text={words.say("menu")} onClick={() => show("menu")} />
      </div>
    </>
  );
}

/**
 * `leave` goes back to the board. The menu has these too, for a game that cannot be paused.
 * @param {Props & {show(screen: string): void, leave(): unknown}} props
 */
export function GameButtons({ view: { words, game, settings, isConfined }, actions, show, leave }) {
  /** @param {"restart" | "redo"} command */
  const onBoard = (command) => {
    const run = () => {
      leave();
      actions.run(command);
    };
    return (
      <Tool class="door" icon={command} text={words.say(command)} shortcut={KEYS[command]} onClick={run} />
    );
  };
  /** @param {"newGame" | "home"} screen */
  const away = (screen) =>
    !isConfined && <Tool class="door" icon={screen} text={words.say(screen)} onClick={() => show(screen)} />;
  const isHeard = settings.sound === "on";
  return (
    <>
      {game.can.restart && onBoard("restart")}
      {game.can.resume && game.position < game.log_length && onBoard("redo")}
      {away("newGame")}
      {away("home")}
      <Tool
        class="door"
        icon={isHeard ? "sound" : "silence"}
        text={words.say("sound")}
        shortcut={KEYS.mute}
        pressed={isHeard}
        onClick={() => actions.run("mute")}
      />
    </>
  );
}
