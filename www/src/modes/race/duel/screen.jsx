// Two players on one screen: the choices, and then the match.
import { useContext, useMemo, useState } from "preact/hooks";
import { Button } from "../../../ui/buttons.jsx";
import { Choices } from "../../../ui/choices.jsx";
import { RootContext, useStyles } from "../../../ui/hooks.js";
import { Page } from "../../../ui/page.jsx";
import { hasPart } from "../../pairs/sides.js";
import { useTextShown } from "../../pairs/text-shown.js";
import { sizes, sizeText } from "../computer.js";
import shared from "../race.css";
import { Arena } from "./arena.jsx";
import { pairsDealer, pictureDealer } from "./deals.js";
import styles from "./duel.css";
import { storedMatch, storeMatch } from "./stored.js";

const SEATINGS = /** @type {const} */ (["facing", "beside"]);
/** Half of a phone is too small for the largest board, or for the texts of many pairs. */
const SMALL_SCREEN_PX = 500;
const MOST_PAIRS_IF_SMALL = 6;

/** @param {import("../../../shell/app/view.js").ViewProps} props */
export default function DuelScreen({ view, actions }) {
  useStyles(shared);
  useStyles(styles);
  const { words } = view;
  const say = words.from("duel");
  const host = /** @type {HTMLElement} */ (useContext(RootContext)?.host);
  const { activity, rules = {} } = /** @type {Partial<import("../../pairs/pupil.js").PairsContext>} */ (
    view.context
  );
  const isHandheld = navigator.maxTouchPoints > 0 && host.offsetHeight > host.offsetWidth;
  const isSmall = Math.min(host.offsetWidth, host.offsetHeight) < SMALL_SCREEN_PX;
  const [seating, setSeating] = useState(SEATINGS[isHandheld ? 0 : 1]);
  const [size, setSize] = useState(String(sizes()[0]));
  const [playing, play] = useState(
    /** @type {{left?: import("./stored.js").StoredMatch} | undefined} */ (undefined),
  );
  const unfinished = useMemo(() => (playing ? undefined : actions.perform(storedMatch)), [playing]);
  /** @param {import("./stored.js").StoredMatch} left */
  const goOn = (left) => {
    setSeating(left.seating === "facing" ? "facing" : "beside");
    setSize(left.size);
    play({ left });
  };
  const [showsText, toggleText] = useTextShown();
  const textSwitch = activity && hasPart(activity.pairs, "listen") && (
    <Button class="chip" aria-pressed={showsText} onClick={toggleText}>
      {words.from("pairs")("showText")}
    </Button>
  );

  if (playing) {
    const isHalfUpright = () => {
      const { offsetWidth: width, offsetHeight: height } = host;
      return seating === "beside" && width > height && width / 2 < height - 120;
    };
    const deal = activity
      ? pairsDealer(
          { ...activity, per_round: Math.min(activity.per_round, isSmall ? MOST_PAIRS_IF_SMALL : Infinity) },
          rules,
        )
      : pictureDealer(size, isHalfUpright);
    return (
      <Arena
        {...{ view, actions, host, deal, textSwitch }}
        isFacing={seating === "facing"}
        left={playing.left}
        onMove={(record) => actions.perform(storeMatch, record && { ...record, seating, size })}
        onLeave={() => play(undefined)}
      />
    );
  }
  return (
    <Page title={words.say("duel")} class="duel-setup" onBack={actions.back}>
      <div class="panel duel-choices">
        <SeatingPicture isFacing={seating === "facing"} />
        {activity?.title && <h3 dir="auto">{activity.title}</h3>}
        {unfinished && (
          <Button class="button primary" onClick={() => goOn(unfinished.stored)}>
            {say("continueMatch", { blue: unfinished.wins[0], red: unfinished.wins[1] })}
          </Button>
        )}
        <p>{say("rules")}</p>
        <Choices
          name="seating"
          legend={say("seating")}
          values={SEATINGS}
          chosen={seating}
          face={(name) => say(name)}
          onChoose={(name) => setSeating(name)}
        />
        {!activity && (
          <Choices
            name="duel-size"
            legend={say("board")}
            values={isSmall ? sizes().slice(0, 2) : sizes()}
            chosen={size}
            face={sizeText}
            onChoose={(name) => setSize(name)}
          />
        )}
        {textSwitch}
        <p class="small keys">
          <span>{say("keysOf", { player: say("player0"), keys: say("keys0") })}</span>
          <span>{say("keysOf", { player: say("player1"), keys: say("keys1") })}</span>
        </p>
        <Button class={unfinished ? "button" : "button primary"} onClick={() => play({})}>
          {words.say("start")}
        </Button>
      </div>
    </Page>
  );
}

/** Two players' heads, and the screen between or before them. @param {{isFacing: boolean}} props */
function SeatingPicture({ isFacing }) {
  const seats = isFacing
    ? ["translate(80 56) rotate(90)", "translate(80 56) rotate(-90)"]
    : ["translate(56 16)", "translate(104 16)"];
  return (
    <svg class="seating" viewBox="0 8 160 96" aria-hidden="true">
      {seats.map((transform, index) => (
        <g key={index} class={`seat-${index}`} transform={transform}>
          <rect x={-22} y={2} width={44} height={44} rx={7} />
          {[-15, -4, 7].flatMap((x) =>
            [9, 20, 31].map((y) => (
              <rect key={`${x} ${y}`} x={x} y={y} width={8} height={8} rx={2} fill="#fff" />
            )),
          )}
          <circle cy={60} r={8} />
          <path d="M-15 79q0-10 15-10t15 10z" />
        </g>
      ))}
    </svg>
  );
}
