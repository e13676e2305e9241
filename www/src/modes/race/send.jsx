// The link that challenges a friend to the game in play, or answers their challenge.
import { useMemo } from "preact/hooks";
import { linkTo } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";
import { useStyles } from "../../ui/hooks.js";
import { NameField } from "../../ui/name-field.jsx";
import { QrCode } from "../../ui/qr-code.jsx";
import { SendLink } from "../../ui/send-link.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { challengeWriter } from "./challenge.js";
import { rememberChoices } from "./commands.js";
import { raceTime } from "./parts.jsx";
import styles from "./race.css";
import { endOf } from "./rivals.js";

const LONGEST_NAME = 20;

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function Send({ view, actions }) {
  const { words, context } = view;
  // A friend whose game cannot be read gets a challenge, and no answer.
  const challenger = view.race?.standing && context.rivals?.find(({ kind }) => kind === "friend");
  useStyles(styles);
  const say = words.from("race");
  const { name } = view.progress;
  const { own, write } = useMemo(() => {
    const save = view.write("replay");
    return { own: endOf(save), write: challengeWriter(save, context, challenger) };
  }, []);
  const url = linkTo([["challenge", write(name)]]);
  const invitation =
    own.finish_ms === null ? say("inviteUnfinished") : say("invite", { time: raceTime(own.finish_ms) });
  const text = challenger ? say("inviteAnswer") : invitation;
  const sends =
    own.finish_ms === null
      ? say("sendsUnfinished", { done: own.done, total: own.total })
      : say("sends", { time: raceTime(own.finish_ms) });
  return (
    <Dialog
      title={challenger ? say("sendBack") : words.say("challenge")}
      class="brief send"
      onClose={actions.back}
    >
      <p>{words.join(challenger ? say("sendsAnswer") : sends, ...(own.help ? [say("tellsOfHelp")] : []))}</p>
      <LocalWarning />
      <NameField
        label={say("yourName")}
        longest={LONGEST_NAME}
        name={name}
        onChange={(name) => actions.perform(rememberChoices, { name })}
      />
      <QrCode link={url} label={say("qr")} />
      <SendLink text={text} url={url} links={<CopyField label={say("link")} text={url} />} />
    </Dialog>
  );
}
