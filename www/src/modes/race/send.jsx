// The link that challenges a friend to the game in play, or answers their challenge.
import { useMemo, useState } from "preact/hooks";
import { inspect } from "../../engine/engine.js";
import { endingOf, Run } from "../../engine/races.js";
import { linkTo } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { NameField } from "../../ui/name-field.jsx";
import { QrCode } from "../../ui/qr-code.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { challengeWriter } from "./challenge.js";
import { changeProfile, profileIn } from "./kept.js";
import { raceTime } from "./parts.jsx";
import styles from "./race.css";

const LONGEST_NAME = 20;

/** How a saved game ended. @param {string} save */
const endOf = (save) => inspect(new Run(save, true), (run) => endingOf(run, run).sides[0]);

/** The time that a friend set, unless their game cannot be read. @param {import("./rival.js").Rival} [rival] */
function timeToAnswer(rival) {
  try {
    return (rival?.kind === "friend" && endOf(rival.save).finish_ms) || undefined;
  } catch {
    return undefined;
  }
}

/** @param {import("../../shell/app/view.js").ScreenProps} props */
export default function Send({ view: { words, context }, actions, store }) {
  useStyles(styles);
  const say = words.from("race");
  const [name, setName] = useState(() => profileIn(store.items).name);
  const { own, write } = useMemo(() => {
    const save = actions.write("replay");
    return { own: endOf(save), write: challengeWriter(save, context, timeToAnswer(context.rival)) };
  }, []);
  const url = linkTo([["challenge", write(name)]]);
  const text =
    own.finish_ms === null ? say("inviteUnfinished") : say("invite", { time: raceTime(own.finish_ms) });
  /** @param {string} name */
  const rename = (name) => {
    setName(name);
    changeProfile(store.items, { name });
  };
  return (
    <Dialog
      title={context.rival?.kind === "friend" ? say("sendBack") : words.say("challenge")}
      class="brief send"
      onClose={actions.back}
    >
      <p>
        {words.join(
          own.finish_ms === null
            ? say("sendsUnfinished", { done: own.done, total: own.total })
            : say("sends", { time: raceTime(own.finish_ms) }),
          ...(own.help ? [say("tellsOfHelp")] : []),
        )}
      </p>
      <LocalWarning />
      <NameField label={say("yourName")} longest={LONGEST_NAME} name={name} onChange={rename} />
      <CopyField label={say("link")} text={url} shared={{ text, url }} />
      <QrCode link={url} label={say("qr")} />
    </Dialog>
  );
}
