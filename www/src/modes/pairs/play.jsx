// A round on screen. It offers nothing but the activity.
import { useMemo } from "preact/hooks";
import { ICONS } from "../../screens/home/icons.js";
import { KEYS } from "../../shell/app/keys.js";
import { Board } from "../../ui/board/board.jsx";
import { Button, IconButton, Tool } from "../../ui/buttons.jsx";
import { lazy, useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Strip } from "../../ui/strip.jsx";
import { clockText } from "../../ui/words/words.js";
import { RoundCard, useIsGraded } from "./cards.jsx";
import figures from "./figures.css";
import { FullScreenButton } from "./full-screen.jsx";
import { useGivenList } from "./given.js";
import { languageName } from "./language.js";
import styles from "./pairs.css";
import { goToRound } from "./pupil.js";
import { ListContext, useReadAloud } from "./read-aloud.js";
import { SPEAKER } from "./side.jsx";
import { listId } from "./sides.js";

/** @typedef {import("./pupil.js").PairsContext} PairsContext */

const Study = lazy(() => import("./study/study.jsx"), ["pairs", "study"]);

const LETTERS = "M4 7V5h16v2M12 5v14M9 19h6";
const LOW_TIME_MS = 10_000;

/** @param {import("../../shell/app/view.js").PlayProps} props */
export default function PairsPlay({ view, actions, message }) {
  useStyles(figures + styles);
  const { words, names, look } = view;
  const say = words.from("pairs");
  const { state } = view.game;
  const context = /** @type {PairsContext} */ (view.context);
  const { activity, run } = context;
  const given = useGivenList();
  /** It is not, when the player has picked the activity from their own unfinished games. */
  const isGiven = useMemo(() => listId(given.pairs) === context.list, [given, context.list]);
  const list = isGiven ? given : activity;
  const { pairs } = list;
  const isGraded = useIsGraded();
  const voice = useReadAloud(view, list);
  const showsResult = run.stage === "finished" && message.tone !== "bad";
  if (context.card !== undefined) {
    const row = Math.min(context.card, pairs.length - 1);
    return <Study {...{ view, actions, list, row }} />;
  }

  return (
    <div class={showsResult ? "table pairs finished" : "table pairs"}>
      <Progress view={view} actions={actions} leadsHome={!isGiven} />
      {!showsResult && <Strip message={message.text ? message : quietMessage(view, actions, voice)} />}
      <ListContext.Provider value={list}>
        <Board
          {...{ state, names, look }}
          game={view.board}
          pairs={view.game.pairs}
          onPick={(cell) => run.stage === "finished" || actions.act({ type: "pick", cell })}
          onHold={voice.readCell}
        >
          <RoundCard {...{ view, actions, context, pairs }} />
        </Board>
      </ListContext.Provider>
      <div class="tools">
        {!isGraded && (
          <Button class="tool" aria-label={say("twoTeams")} onClick={() => actions.show("duel")}>
            <Icon path={ICONS.duel} />
            <span>{say("twoTeams")}</span>
          </Button>
        )}
        {voice.isListening && (
          <Button
            class="tool"
            aria-label={say("showText")}
            aria-pressed={voice.showsText}
            onClick={voice.toggleText}
          >
            <Icon path={LETTERS} />
            <span>{say("showText")}</span>
          </Button>
        )}
        {voice.isOffered && (
          <Button class="tool" aria-label={say("speak")} aria-pressed={voice.isOn} onClick={voice.toggle}>
            <Icon path={SPEAKER} />
            <span>{say("speak")}</span>
          </Button>
        )}
        {
          /** @type {const} */ (["pause", "shuffle", "hint"])
            .filter((command) => command !== "hint" || activity.hints)
            .map((command) => {
              const face = command === "pause" && view.game.can.resume ? "resume" : command;
              return (
                <Tool
                  key={command}
                  class={`tool ${command}`}
                  icon={face}
                  text={words.say(face)}
                  label={command === "hint" && run.stage === "asking" ? say("hintCosts") : undefined}
                  shortcut={KEYS[command]}
                  enabled={view.game.can[face] && run.stage !== "finished"}
                  onClick={() => actions.run(command)}
                />
              );
            })
        }
      </div>
    </div>
  );
}

/**
 * @param {import("../../shell/app/view.js").View} view
 * @param {import("../../shell/app/view.js").Actions} actions
 * @param {ReturnType<typeof useReadAloud>} voice
 * @returns {import("../../shell/app/notices.js").Message}
 */
function quietMessage({ words, game, grade, context: own }, actions, voice) {
  const say = words.from("pairs");
  const context = /** @type {PairsContext} */ (own);
  const { run, replaced } = context;
  if (replaced && grade?.tried.length === 0) {
    const goBack = () => actions.perform(goToRound, "back");
    return {
      text: say("startedAgain"),
      tone: "quiet",
      offers: [{ label: words.say("goBack"), run: goBack }],
    };
  }
  const isByEar = voice.isListening && !voice.showsText;
  if ((voice.missing || voice.isMute) && isByEar)
    return { text: say("cannotHear"), offers: [{ label: say("showText"), run: voice.toggleText }] };
  if (voice.missing) return { text: say("noVoice", { language: languageName(voice.missing, words.tag) }) };
  // With a tile picked, a tap on a speaker is an answer.
  const howTo = isByEar ? (game.state.selected ? "holdToHear" : "howToListen") : "howTo";
  return {
    text: say(run.stage === "practising" ? "practising" : run.pass > 0 ? "again" : howTo),
    tone: "quiet",
  };
}

/** @param {import("../../shell/app/view.js").ViewProps & {leadsHome: boolean}} props */
function Progress({ view, actions, leadsHome }) {
  const { words, clock, game } = view;
  const say = words.from("pairs");
  const { run } = /** @type {PairsContext} */ (view.context);
  const left = clock.time_left_ms;
  const isOver = run.stage === "finished";
  const tried = [...run.known, ...run.missed];
  const share = isOver ? 1 : tried.length / new Set([...run.due, ...tried]).size;
  return (
    <div class="top" data-clock={left !== null && left < LOW_TIME_MS && game.can.pick ? "urgent" : undefined}>
      {leadsHome && <IconButton label={words.say("home")} icon="home" onClick={() => actions.show("home")} />}
      <div class="plate heading">
        <h2 dir="auto">{view.assignment}</h2>
        <div class="meter" style={{ "--share": share.toFixed(3) }} />
      </div>
      <dl class="figures">
        <div>
          <dt>{say("round")}</dt>
          <dd>{`${game.state.round}/${game.state.rounds}`}</dd>
        </div>
        {left !== null && !isOver && (
          <div class="time">
            <dt>{say("timeLeft")}</dt>
            <dd>{clockText(left + 999)}</dd>
          </div>
        )}
      </dl>
      <FullScreenButton />
      <IconButton label={words.say("settings")} icon="settings" onClick={() => actions.show("settings")} />
    </div>
  );
}
