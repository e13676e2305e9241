// The card at the end of a game. A mode with more to say wraps it in a card of its own.
import { dealContext } from "../../game/sessions.js";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { clockText } from "../../ui/words/words.js";
import styles from "./result.css";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("../../shell/app/notices.js").Offer} Offer */

/**
 * `onward` is the main button, if not Play again. `children` follow the figures.
 * @param {import("../../shell/app/view.js").ViewProps & {heading?: Children, onward?: Offer | null, offers?: Offer[],
 *   onShare?(): void, children?: Children}} props
 */
export default function Result(props) {
  useStyles(styles);
  return props.view.game.result ? <Won {...props} /> : <Lost {...props} />;
}

/** @param {Parameters<typeof Result>[0]} props */
function Won({
  view,
  actions,
  offers = [],
  heading,
  onward,
  onShare = () => actions.show("share"),
  children,
}) {
  const { words, game } = view;
  const say = words.from("results");
  const main = onward === undefined ? playAgain(view, actions) : (onward ?? undefined);
  const others = view.isConfined
    ? []
    : [{ label: words.say("share"), run: onShare }, ...offers, challengeOffer(view, actions)];
  const help = game.autoplayed
    ? say("autoplayed")
    : game.continued
      ? say("continued")
      : game.assisted && words.say("assisted");
  return (
    <>
      {heading}
      <h2>{game.goal.type === "clear" ? words.say("won") : words.say("goalMet")}</h2>
      {help && <p class="tag">{help}</p>}
      <dl class="results">
        <Figure view={view} name="time" write={({ time_ms }) => clockText(time_ms)} />
        <Figure view={view} name="score" write={({ score }) => score} />
      </dl>
      {children}
      <Ways {...{ view, actions, main, others }} />
    </>
  );
}

/** @param {Parameters<typeof Result>[0]} props */
function Lost({ view, actions }) {
  const { words, game } = view;
  const say = words.from("results");
  const { type, done, total } = game.goal;
  const goOn = {
    label: say(game.stars ? "continueForStar" : "continueUntimed"),
    run: () => actions.act({ type: "continue" }),
  };
  const goBack = {
    label: game.stars && game.timed_out ? say("rewindForStar") : words.say("rewind"),
    run: () => actions.run("rewind"),
  };
  const wayOn = game.can.continue ? goOn : game.can.rewind ? goBack : [];
  const challenge = challengeOffer(view, actions);
  return (
    <>
      <h2>{game.timed_out ? words.say("lost") : words.say("goalMissed")}</h2>
      <p>
        {type === "clear"
          ? say("tilesLeft", { count: game.state.remaining })
          : words.say(`goal_${type}`, { done, total })}
      </p>
      <Ways
        {...{ view, actions }}
        main={{ label: words.say("tryAgain"), run: () => actions.run("restart") }}
        others={[wayOn, game.matches > 0 && !view.isConfined ? challenge : []].flat()}
      />
    </>
  );
}

/** Home comes last, or first where there is no other way on. @param {import("../../shell/app/view.js").ViewProps & {main?: Offer, others: Offer[]}} props */
export function Ways({ view: { words, isConfined }, actions, main, others }) {
  const home = isConfined ? [] : [{ label: words.say("home"), run: () => actions.show("home") }];
  const ways = main ? [main, ...others, ...home] : [...home, ...others];
  return (
    <div class="buttons ways">
      {ways.map(({ label, run }, place) => (
        <Button key={label} class={place === 0 ? "button primary" : "button"} onClick={run}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/**
 * @param {{view: import("../../shell/app/view.js").View, name: "time" | "score",
 *   write(figures: import("../../engine/progress.js").Best): string | number}} props
 */
function Figure({ view: { words, game, context, progress }, name, write }) {
  const say = words.from("results");
  const record = game.result?.record;
  const best = record ? progress.records[record] : undefined;
  const own = write({ time_ms: game.state.elapsed_ms, score: game.state.score });
  const isNewBest = best && context.gains?.bests.includes(name) && own === write(best);
  return (
    <div>
      <dt>{words.say(name)}</dt>
      <dd>
        {own}
        {best && (
          <small class={isNewBest ? "record" : undefined}>
            {isNewBest ? say("newBest") : say("best", { best: write(best) })}
          </small>
        )}
      </dd>
    </div>
  );
}

/** @typedef {(view: import("../../shell/app/view.js").View, actions: import("../../shell/app/view.js").Actions) => Offer} MakeOffer */

/** @type {MakeOffer} */
const challengeOffer = ({ words }, actions) => ({
  label: words.say("challenge"),
  run: () => actions.show("challenge"),
});

/** Another deal like the last or, where everyone gets one board, that board again. @type {MakeOffer} */
function playAgain({ context, words }, actions) {
  const { asked } = context;
  const isRandom = asked && asked.seed === undefined && asked.board === undefined;
  return {
    label: words.say("playAgain"),
    run: () => (isRandom ? actions.start(dealContext(context, asked)) : actions.run("restart")),
  };
}
