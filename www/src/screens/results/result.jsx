// The card at the end of a game. A mode with more to say wraps it in a card of its own.
import { useEffect } from "preact/hooks";
import { dealContext } from "../../game/sessions.js";
import { Panda } from "../../ui/art/mascot/panda.jsx";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { useSound } from "../../ui/sound/use-sound.js";
import { clockText } from "../../ui/words/words.js";
import styles from "./result.css";

/** As in result.css. */
const STAR_DELAY_MS = 250;

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("../../shell/app/notices.js").Offer} Offer */

/** @typedef {Offer & {icon: import("../../ui/icons.jsx").IconName}} Side */

/**
 * A win has one main button, and two icons. `onward` is the button, if not Play again; with `null` it is Home. `side` is
 * the icon beside Share, if not Home. `children` follow the figures.
 * @param {import("../../shell/app/view.js").ViewProps & {heading?: Children, onward?: Offer | null, side?: Side,
 *   onShare?(): void, children?: Children}} props
 */
export default function Result(props) {
  useStyles(styles);
  return props.view.game.result ? <Won {...props} /> : <Lost {...props} />;
}

/** @param {Parameters<typeof Result>[0]} props */
function Won({ view, actions, heading, onward, side, onShare = () => actions.show("share"), children }) {
  const { words, game } = view;
  const say = words.from("results");
  useStarChimes(game.result?.stars ?? 0);
  /** @type {Side} */
  const home = { label: words.say("home"), icon: "home", run: () => actions.show("home") };
  const main = onward === undefined ? playAgain(view, actions) : (onward ?? home);
  /** @type {Side[]} */
  const icons = [side ?? home, { label: words.say("share"), icon: "share", run: onShare }];
  const help = game.autoplayed
    ? say("autoplayed")
    : game.continued
      ? say("continued")
      : game.assisted && words.say("assisted");
  return (
    <>
      {heading ?? <Panda mood="cheer" />}
      <h2>{game.goal.type === "clear" ? words.say("won") : words.say("goalMet")}</h2>
      {help && <p class="tag">{help}</p>}
      <Figures view={view} />
      {children}
      <div class="way-on">
        <Button class="button primary onward" onClick={main.run}>
          {main.label}
        </Button>
        {!view.isConfined &&
          icons.map(
            (offer) =>
              offer !== main && (
                <IconButton key={offer.icon} icon={offer.icon} label={offer.label} onClick={offer.run} />
              ),
          )}
      </div>
    </>
  );
}

/** A chime as each star lands. @param {number} stars */
function useStarChimes(stars) {
  const play = useSound();
  useEffect(() => {
    const timers = [1, 2, 3]
      .slice(0, stars)
      .map((nth) => setTimeout(play, nth * STAR_DELAY_MS, `star${nth}`));
    return () => timers.forEach(clearTimeout);
  }, []);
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
  return (
    <>
      <Panda mood="sad" />
      <h2>{game.timed_out ? words.say("lost") : words.say("goalMissed")}</h2>
      <p>
        {type === "clear"
          ? words.say("tilesLeft", { count: game.state.remaining })
          : words.say(`goal_${type}`, { done, total })}
      </p>
      <Ways
        {...{ view, actions }}
        main={{ label: words.say("tryAgain"), run: () => actions.run("restart") }}
        others={[wayOn].flat()}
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

/** The time and the score, with one word on how they stand to the record. @param {{view: import("../../shell/app/view.js").View}} props */
function Figures({ view: { words, game, context, progress } }) {
  const say = words.from("results");
  const record = game.result?.record;
  const best = record ? progress.records[record] : undefined;
  const own = { time: clockText(game.state.elapsed_ms), score: game.state.score };
  const bests = best && { time: clockText(best.time_ms), score: best.score };
  const names = /** @type {const} */ (["time", "score"]);
  const beaten = names.find((name) => context.gains?.bests.includes(name) && own[name] === bests?.[name]);
  return (
    <dl class="results">
      {names.map((name) => (
        <div key={name}>
          <dt>{words.say(name)}</dt>
          <dd>
            {own[name]}
            {name === beaten ? (
              <small class="record">{say("newBest")}</small>
            ) : (
              bests && bests[name] !== own[name] && <small>{say("best", { best: bests[name] })}</small>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * Another deal like the last or, where everyone gets one board, that board again.
 * @param {import("../../shell/app/view.js").View} view
 * @param {import("../../shell/app/view.js").Actions} actions
 * @returns {Offer}
 */
function playAgain({ context, words }, actions) {
  const { asked } = context;
  const isRandom = asked && asked.seed === undefined && asked.board === undefined;
  return {
    label: words.say("playAgain"),
    run: () => (isRandom ? actions.start(dealContext(context, asked)) : actions.run("restart")),
  };
}
