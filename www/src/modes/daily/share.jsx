// A picture and a line of the result, with a link to the same date.
import { ShareSheet } from "../../screens/share/sheet.jsx";
import { linkTo } from "../../shell/links.js";
import { CopyField } from "../../ui/take-away.jsx";
import { clockText } from "../../ui/words/words.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function DailyShare({ view, actions }) {
  const { words, game, context, progress } = view;
  const say = words.from("daily");
  const { date = "" } = context;
  const run = context.isLate ? 0 : progress.streak;
  const remark = run > 1 ? words.say("streak", { days: run }) : undefined;
  const parts = [
    say("resultOf", { date }),
    `⏱ ${clockText(game.state.elapsed_ms)}`,
    say("points", { score: game.state.score }),
    game.assisted && words.say(game.autoplayed ? "autoplay" : "assisted"),
    remark && `🔥 ${remark}`,
  ];
  const [text, url] = [parts.filter(Boolean).join(" · "), linkTo([["daily", date]])];
  const links = <CopyField label={say("result")} text={`${text}\n${url}`} rows={4} />;
  return <ShareSheet {...{ view, actions, text, url, remark, links }} />;
}
