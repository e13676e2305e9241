// Beside the player's board: both sides' progress, who is ahead, and the rival's board.
import { useErrorBoundary } from "preact/hooks";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { useAfterDrawing } from "./hooks.js";
import styles from "./panel.css";
import { HelpTag, Portrait, raceTime, Track } from "./parts.jsx";
import shared from "./race.css";
import { rematch } from "./rematch.js";
import { nameOf } from "./rival.js";
import { Thumbnail } from "./thumbnail.jsx";
import { useStanding } from "./use-race.js";

/** @typedef {import("../../shell/app/view.js").ScreenProps} Props */

/** A stored rival may be damaged. The player's own game goes on. @param {Props} props */
export default function Panel(props) {
  useStyles(shared);
  useStyles(styles);
  const { words } = props.view;
  const [error] = useErrorBoundary();
  if (!error) return <Race {...props} />;
  return (
    <p class="race-panel fault" role="alert">
      {words.join(words.from("race")("noRival"), words.explain(error))}
    </p>
  );
}

/** @param {Props} props */
function Race(props) {
  const { view, actions } = props;
  const { words, context, game } = view;
  const say = words.from("race");
  const { sides, outcome, ending } = useStanding(props);
  const rival = /** @type {import("./rival.js").Rival} */ (context.rival);
  const name = nameOf(rival, words);
  const isBeaten = outcome === 1 && !sides[0].has_stopped;
  const isUntouched = view.clock.elapsed_ms === 0 && !game.state.selected && game.position === 0;
  const waits = isUntouched && context.mode === "race";
  const status = waits ? openingLine(ending.sides[1], rival, say) : standingLine(sides, name, say);

  useAfterDrawing(
    () => void (isBeaten && actions.tell({ text: say("playOn", { name }), tone: "bad" })),
    [isBeaten],
  );
  useAfterDrawing(() => {
    if (!isUntouched || rival.answers_ms === undefined || rival.wasShown) return;
    actions.note({ rival: { ...rival, wasShown: true } });
    actions.show("answer", { rival, side: ending.sides[1] });
  }, [rival.save]);

  return (
    <section
      class="race-panel"
      aria-label={words.say("race")}
      style={{ "--aspect": game.state.cols / game.state.rows }}
    >
      <div class="lanes">
        {[say("you"), name].map((who, index) => (
          <div key={index} class={index ? "lane theirs" : "lane own"}>
            <Portrait rival={index ? rival : undefined} size={24} />
            <span class="runner">
              <span class="who">{who}</span>
              <HelpTag side={sides[index]} />
            </span>
            <span class="count">{`${sides[index].done}/${sides[index].total}`}</span>
            <Track side={sides[index]} label={who} />
          </div>
        ))}
        <div class="standing" data-lead={waits ? 0 : Math.sign(sides[0].done - sides[1].done)}>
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
        save={rival.save}
        position={sides[1].position}
        hasFinished={sides[1].finish_ms !== null}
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
