// Every game that was left with moves in it: in another mode, from a link, restarted or replaced.
import { useMemo } from "preact/hooks";
import { inSlot } from "../../game/store/games.js";
import { titleOf } from "../../modes/modes.js";
import { Button } from "../../ui/buttons.jsx";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./records.css";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Unfinished({
  view: {
    words,
    context,
    saved: { games },
  },
  actions,
}) {
  useStyles(styles);
  const say = words.from("records");
  const waiting = useMemo(() => {
    const others = games.names().filter((name) => name !== inSlot(context.slot));
    return others.flatMap((name) => games.peek(name) ?? []).filter(({ game }) => game.unfinished);
  }, [context.slot]);
  /** @param {number} at */
  const when = (at) =>
    new Date(at).toLocaleString(words.tag, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  return (
    <Dialog title={words.say("unfinished")} onClose={actions.back}>
      {waiting.length === 0 && <p>{say("noUnfinished")}</p>}
      {waiting.map(({ name, context, game: { state }, at }) => (
        <Button key={name} class="listed" onClick={() => actions.resume(name)}>
          {`${titleOf(context, words)} · ${words.say("sizeIs", { rows: state.rows, columns: state.cols })}`}
          <small>
            {state.status === "lost" && `${words.say("lost")} · `}
            {say("progressOf", { count: state.remaining, time: when(at) })}
          </small>
        </Button>
      ))}
    </Dialog>
  );
}
