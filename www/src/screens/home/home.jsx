// Where every mode is one tap away.
import { useMemo } from "preact/hooks";
import { sceneOf } from "../../engine/progress.js";
import { today } from "../../game/dates.js";
import { loadPupil } from "../../game/followers.js";
import { inSlot } from "../../game/store/games.js";
import { twistName } from "../../modes/daily/names.js";
import { titleOf } from "../../modes/modes.js";
import { levelNumber } from "../../modes/names.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { Logo } from "../../ui/art/logo.jsx";
import { Button } from "../../ui/buttons.jsx";
import { lazy, useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Page } from "../../ui/page.jsx";
import styles from "./home.css";
import { ICONS } from "./icons.js";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */
/** @typedef {{name: Exclude<keyof typeof ICONS, "live">, screen?: string, props?: Record<string, unknown>}} Entry */

/** @template Part @param {Promise<Part>} part */
const withPupil = async (part) => (await Promise.all([part, loadPupil()]))[0];
const ReviewOffer = lazy(() => withPupil(import("../../modes/pairs/study/offer.jsx")), ["pairs"]);
/** Only a pupil who has missed a pair has a deck to review. @param {import("../../game/controller.js").GameController} controller */
const hasDeck = ({ store }) => store.items.getText("review") !== null;

/** @type {Entry[]} */
const MODES = [
  { name: "relaxed", screen: "newGame", props: { mode: "relaxed" } },
  { name: "countdown", screen: "newGame", props: { mode: "countdown" } },
  { name: "race", screen: "races" },
  { name: "duel" },
];

/** The maker publishes copies of the whole game, which only some forms have at hand. @type {Entry[]} */
const FOR_CLASS = [
  ...(FORM === "site" || FORM === "file" ? [/** @type {Entry} */ ({ name: "maker" })] : []),
  { name: "lab" },
  { name: "embed" },
];

/** @param {Props} props */
export default function Home(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words } = view;
  const say = words.from("home");
  /** @param {Entry} entry */
  const tile = ({ name, screen = name, props }) => (
    <Button key={name} class="" onClick={() => actions.show(screen, props)}>
      <Icon path={ICONS[name]} />
      {words.say(name)}
    </Button>
  );
  return (
    <Page title={words.say("home")} class="home-screen">
      <div class="brand">
        <Logo title={words.say("title")} />
        <p>{say("promise")}</p>
      </div>
      <div class="doors">
        <Continue {...props} />
        {actions.perform(hasDeck) && <ReviewOffer actions={actions} />}
        <div class="featured">
          <JourneyCard {...props} />
          <DailyCard {...props} />
        </div>
        <div class="modes">
          {MODES.map(tile)}
          <Button class="live-door" onClick={() => actions.show("room", { hosts: true })}>
            <Icon path={ICONS.live} />
            {say("live")}
          </Button>
        </div>
        <div class="extras">
          {
            /** @type {const} */ (["album", "records", "settings", "help"]).map((name) => (
              <Button key={name} class="" onClick={() => actions.show(name)}>
                <Icon name={name} />
                {words.say(name)}
              </Button>
            ))
          }
        </div>
        <div class="for-class">
          <h2>{say("forClass")}</h2>
          {FOR_CLASS.map(tile)}
        </div>
      </div>
    </Page>
  );
}

/**
 * The game behind this screen if the player has just left it, and otherwise the latest with moves in it.
 * @param {Props & {isLanding?: boolean}} props
 */
function Continue({ view, actions, isLanding }) {
  const {
    words,
    context,
    game,
    saved: { games },
  } = view;
  const waiting = useMemo(() => {
    const isOver = game.result || game.state.status === "lost";
    if (!isOver && (!isLanding || game.unfinished)) return { name: inSlot(context.slot), context, game };
    const own = games.ownNames().flatMap((name) => games.peek(name) ?? []);
    return own.find((stored) => stored.game.resumable);
  }, [context, game.position]);
  if (!waiting) return null;
  const say = words.from("home");
  return (
    <Button class="continue primary" onClick={() => actions.resume(waiting.name)}>
      <Icon name="resume" />
      <span>
        <strong>{say("continue")}</strong>
        <small>{`${titleOf(waiting.context, words)} · ${words.say("tilesLeft", { count: waiting.game.state.remaining })}`}</small>
      </span>
    </Button>
  );
}

/** @param {Props} props */
function JourneyCard({ view: { words, progress, look }, actions }) {
  const level = progress.next_level;
  const scene = sceneOf(level);
  return (
    <Button class="feature" onClick={() => actions.show("journey")}>
      <span class="scene" aria-hidden="true">
        <Backdrop id={scene} dark={look.dark} />
        <b class="level-number">{levelNumber(level, words)}</b>
      </span>
      <strong>{words.name("mode", "journey")}</strong>
      <small>{words.name("backdrop", scene)}</small>
      <small class="earned-so-far">
        <Icon name="star" class="star earned" />
        {words.from("home")("starCount", { count: progress.total_stars })}
      </small>
    </Button>
  );
}

/** @param {Props} props */
function DailyCard({ view: { words, progress, look }, actions }) {
  const say = words.from("home");
  const date = today();
  const run = progress.streak;
  const isWon = progress.days.includes(date);
  return (
    <Button class="feature" onClick={() => actions.show("daily")}>
      <span class="scene" aria-hidden="true">
        <Backdrop id="lanterns" dark={look.dark} />
        <b class="leaf">
          <span>{new Date().toLocaleDateString(words.tag, { month: "short" })}</span>
          {Number(date.slice(8))}
        </b>
      </span>
      <strong>{words.name("mode", "daily")}</strong>
      <small>{isWon ? say("clearedToday") : twistName(date, words)}</small>
      <small class="earned-so-far">
        <Icon name="flame" class={run > 0 ? "star burning" : "star"} />
        {run > 0 ? words.say("streak", { days: run }) : say("noStreak")}
      </small>
    </Button>
  );
}
