// A line of result, with a link to the same date.
import { linkTo } from "../../shell/links.js";
import { Dialog } from "../../ui/dialog.jsx";
import { CopyField, LocalWarning } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function DailyShare({ view: { words, game, context, progress }, actions }) {
  const say = words.from("daily");
  const { date = "" } = context;
  const run = context.isLate ? 0 : progress.streak;
  const parts = [
    say("resultOf", { date }),
    `⏱ ${clockText(game.state.elapsed_ms)}`,
    say("points", { score: game.state.score }),
    game.assisted && words.say(game.autoplayed ? "autoplay" : "assisted"),
    run > 1 && `🔥 ${words.say("streak", { days: run })}`,
  ];
  const [text, url] = [parts.filter(Boolean).join(" · "), linkTo([["daily", date]])];
  return (
    <Dialog title={words.say("share")} onClose={actions.back}>
      <LocalWarning />
      <CopyField label={say("result")} text={`${text}\n${url}`} rows={4} shared={{ text, url }} />
    </Dialog>
  );
}
