// Beside the player's board: both sides' progress, who is ahead, and the rival's board.
import { useLayoutEffect } from "preact/hooks";
import { rivalMood } from "../../ui/art/mascot/moods.js";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./panel.css";
import { HelpTag, Portrait, raceTime, Track } from "./parts.jsx";
import shared from "./race.css";
import { Reaction } from "./reaction.jsx";
import { rematch } from "./rematch.js";
import { nameOf } from "./rival.js";
import { Thumbnail } from "./thumbnail.jsx";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** A stored rival may be damaged. The player's own game goes on. @param {Props} props */
export default function Panel(props) {
  useStyles(shared);
  useStyles(styles);
  const { words, race } = props.view;
  if (race?.standing) return <Race {...props} race={race} />;
  return (
    <p class="race-panel fault" role="alert">
      {words.join(words.from("race")("noRival"), words.explain(race?.error))}
    </p>
  );
}

/** @param {Props & {race: import("./rivals.js").ShownRace & {standing: object}}} props */
function Race({ race: { standing, ending, boards, answer }, ...props }) {
  const { view, actions } = props;
  const { words, context, game } = view;
  const say = words.from("race");
  const { sides, winner } = standing;
  const { rivals = [] } = context;
  const names = [say("you"), ...rivals.map((rival) => nameOf(rival, words))];
  // Of several rivals, the winner or else the furthest is the one to watch.
  const watched =
    winner ||
    sides.reduce((best, side, index) => (index > 0 && side.done > sides[best].done ? index : best), 1);
  const [rival, name, theirs] = [rivals[watched - 1], names[watched], sides[watched]];
  const isBeaten = Boolean(winner) && !sides[0].has_stopped;
  const isUntouched = view.clock.elapsed_ms === 0 && !game.state.selected && game.position === 0;
  const waits = isUntouched && context.mode === "race";
  const status = waits
    ? openingLine(ending.sides[watched], rival, say)
    : standingLine([sides[0], theirs], name, say);

  useLayoutEffect(
    () => void (isBeaten && actions.tell({ text: say("playOn", { name }), tone: "bad" })),
    [isBeaten],
  );
  useLayoutEffect(() => void (answer && actions.show("answer", { answer })), [Boolean(answer)]);

  return (
    <section
      class="race-panel"
      aria-label={words.say("race")}
      style={{ "--aspect": game.state.cols / game.state.rows }}
    >
      <div class="lanes">
        {names.map((who, index) => (
          <div key={index} class={index ? "lane theirs" : "lane own"}>
            <Reaction mood={index ? rivalMood(index, standing) : "calm"}>
              <Portrait rival={rivals[index - 1]} size={28} />
            </Reaction>
            <span class="runner">
              <span class="who">{who}</span>
              <HelpTag side={sides[index]} />
            </span>
            <span class="count">{`${sides[index].done}/${sides[index].total}`}</span>
            <Track side={sides[index]} label={who} />
          </div>
        ))}
        <div class="standing" data-lead={waits ? 0 : Math.sign(sides[0].done - theirs.done)}>
          <p>{status}</p>
          {isBeaten && (
            <Button class="chip primary" onClick={() => rematch(props)}>
              {say("rematch")}
            </Button>
          )}
        </div>
      </div>
      <Thumbnail
        view={view}
        game={boards[watched - 1]}
        hasFinished={theirs.finish_ms !== null}
        label={say("boardOf", { name })}
      />
    </section>
  );
}

/** @typedef {import("../../ui/words/words.js").Say<"race">} Say */

/**
 * The computer's time would give away the end.
 * @param {import("../../engine/races.js").Side} side
 * @param {import("./rival.js").Rival} rival
 * @param {Say} say
 */
const openingLine = ({ finish_ms }, rival, say) =>
  finish_ms === null || rival.kind === "computer"
    ? say("tapToStart")
    : say("timeToBeat", { time: raceTime(finish_ms) });

/**
 * @param {import("../../engine/races.js").Standing["sides"]} sides
 * @param {string} name
 * @param {Say} say
 */
function standingLine([own, theirs], name, say) {
  const lead = own.done - theirs.done;
  if (theirs.finish_ms !== null) return say("finishedIn", { name, time: raceTime(theirs.finish_ms) });
  if (own.finish_ms !== null) return say("youFinishedIn", { time: raceTime(own.finish_ms) });
  if (theirs.has_stopped && lead <= 0) return say("stopped", { name });
  return lead === 0 ? say("even") : say(lead > 0 ? "ahead" : "behind", { lead: Math.abs(lead) });
}
