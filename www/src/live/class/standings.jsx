// The middle of the projector: who has come, and then the leaders, the teams or the class's goal.
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { useStyles, useWords } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { clockText } from "../../ui/words/words.js";
import { Avatar } from "./avatar.jsx";
import { nicknameText } from "./nicknames.js";
import styles from "./standings.css";

/** @typedef {import("../../engine/live.js").ClassNotice} Notice */
/** @typedef {Required<Notice["standings"]>} Kinds */

/** By their numbers. */
export const TEAMS = /** @type {const} */ (["red", "blue", "green", "gold"]);
const CROWN = "M4 18h16l1-11-5.5 4L12 4l-3.5 7L3 7z";

/**
 * @param {import("../../ui/words/words.js").Words} words
 * @param {number} score
 */
export const percent = (words, score) =>
  (score / 100).toLocaleString(`${words.tag}-u-nu-latn`, { style: "percent" });

/** @param {Notice} notice */
export const presentIn = ({ entries }) => entries.filter(({ is_removed }) => !is_removed);

/** @param {{notice: Notice}} props */
export function Standings({ notice }) {
  useStyles(styles);
  const { top, teams, goal } = notice.standings;
  if (notice.phase === "gathering") return <Gathering notice={notice} />;
  if (teams) return <Teams teams={teams} />;
  return goal ? <Goal {...goal} /> : <Top leaders={top ?? []} hasEnded={notice.phase === "ended"} />;
}

/** @param {{children: string}} props */
const Empty = ({ children }) => (
  <div class="class-empty">
    <Panda mood="calm" />
    <p>{children}</p>
  </div>
);

/** The newest come first, so that each sees their own. @param {{notice: Notice}} props */
function Gathering({ notice }) {
  const words = useWords();
  const present = presentIn(notice).reverse();
  if (present.length === 0) return <Empty>{words.from("class")("nobodyYet")}</Empty>;
  const size = present.length > 70 ? "crowd" : present.length > 18 ? "many" : "few";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul class="class-crowd" data-size={size} tabIndex={0}>
      {present.map(({ nickname, team }) => (
        <li key={nickname} class={notice.standings.teams && `team-${TEAMS[team]}`}>
          <Avatar nickname={nickname} />
          {nicknameText(words, nickname)}
        </li>
      ))}
    </ul>
  );
}

/** @param {{leaders: Kinds["top"], hasEnded: boolean}} props */
function Top({ leaders, hasEnded }) {
  const words = useWords();
  if (leaders.length === 0) return <Empty>{words.from("class")(hasEnded ? "noAnswers" : "noLeaders")}</Empty>;
  return (
    <ol class="class-top">
      {leaders.map(({ nickname, score, ms }, at) => (
        <li key={nickname} style={{ "--share": `${score}%` }}>
          <span class="medal">{at + 1}</span>
          <Avatar nickname={nickname} pixels={192} />
          <b>{nicknameText(words, nickname)}</b>
          {ms !== null && <time>{clockText(ms)}</time>}
          <strong>{percent(words, score)}</strong>
        </li>
      ))}
    </ol>
  );
}

/** @param {{teams: Kinds["teams"]}} props */
function Teams({ teams }) {
  const words = useWords();
  const say = words.from("class");
  return (
    <ul class="class-teams">
      {teams.slice(0, TEAMS.length).map(({ pupils, score, leads }, at) => (
        <li key={at} class={`team-${TEAMS[at]}`} style={{ "--share": `${score}%` }}>
          <div class="column">
            <strong>
              {leads && (
                <span role="img" aria-label={say("leads")}>
                  <Icon path={CROWN} class="crown" />
                </span>
              )}
              {percent(words, score)}
            </strong>
            <i />
          </div>
          <b>{say(`team_${TEAMS[at]}`)}</b>
          <small>{say("pupils", { count: pupils })}</small>
        </li>
      ))}
    </ul>
  );
}

/** @param {Kinds["goal"]} props */
function Goal({ score, goal, is_met }) {
  const words = useWords();
  const say = words.from("class");
  return (
    <div
      class={is_met ? "class-goal met" : "class-goal"}
      style={{ "--share": `${score}%`, "--goal": `${goal}%` }}
    >
      <Panda mood={is_met ? "cheer" : "glad"} />
      <strong>{percent(words, score)}</strong>
      <div class="track">
        <i />
        <span>{percent(words, goal)}</span>
      </div>
      <p role="status">{is_met ? say("goalMet") : say("goalAbout", { goal: percent(words, goal) })}</p>
    </div>
  );
}
