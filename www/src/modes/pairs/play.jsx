// A round on screen. It offers nothing but the activity.
import { useMemo, useState } from "preact/hooks";
import { api } from "../../engine/engine.js";
import { roundKinds } from "../../engine/rounds.js";
import { ICONS } from "../../screens/home/icons.js";
import { KEYS } from "../../shell/app/keys.js";
import { Board } from "../../ui/board/board.jsx";
import { Button, IconButton, Tool } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Strip } from "../../ui/strip.jsx";
import { clockText } from "../../ui/words/words.js";
import { announce } from "./announce.js";
import { afterEffect, Tiles } from "./answers.js";
import { RoundCard, useIsGraded } from "./cards.jsx";
import { useGivenPairs } from "./given.js";
import styles from "./pairs.css";
import { playRound } from "./rounds.js";
import { askedRows, triedRows } from "./run.js";
import { imageOf, listId, textOf } from "./sides.js";
import { canSpeak, speak, voiceFor } from "./speech.js";

/** @typedef {import("./rounds.js").PairsContext} PairsContext */
/** @typedef {import("../../engine/engine.js").Effect} Effect */

const SPEAKER = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11";
const LOW_TIME_MS = 10_000;

/** @param {import("../mode.js").PlayProps} props */
export default function PairsPlay({ view, actions, game, message, onEffects }) {
  useStyles(styles);
  const { words, names, look } = view;
  const say = words.from("pairs");
  const { state } = view.game;
  const context = /** @type {PairsContext} */ (view.context);
  const { activity, run } = context;
  const given = useGivenPairs();
  /** It is not, when the player has picked the activity from their own unfinished games. */
  const isGiven = useMemo(() => listId(given) === context.list, [given, context.list]);
  const pairs = isGiven ? given : activity.pairs;
  const isGraded = useIsGraded();
  const [speaks, setSpeaks] = useState(activity.voices.some(Boolean));

  /** @param {Effect[]} effects */
  const follow = (effects) => {
    const now = api.state(game);
    const tiles = new Tiles(roundKinds(game), now.board);
    const next = effects.reduce(
      (run, effect) => afterEffect(run, effect, { tiles, rounds: context.rounds, ms: now.elapsed_ms }),
      run,
    );
    if (next !== run) actions.note({ run: next });
    onEffects(effects, (effect, view) => announce(effect, view, tiles));
    for (const effect of effects) {
      const picked = speaks && canSpeak() && lastPicked(effect, tiles);
      // A picture's name may be its answer, so only the teacher can have it read.
      const isSecret = picked && imageOf(pairs[picked.row][picked.side]) && !activity.voices[picked.side];
      const voice = picked && !isSecret && voiceFor(picked, activity.voices, words.tag);
      if (picked && voice) speak(picked.text, voice);
    }
    if (run.stage === "asking" && next.stage === "finished") {
      const results = askedRows(next).map((row) => ({
        front: textOf(pairs[row][0]),
        back: textOf(pairs[row][1]),
        misses: next.misses[row],
      }));
      actions.emit("lianliankan-finished", { results });
    }
  };

  return (
    <div class="table pairs">
      <Progress view={view} actions={actions} leadsHome={!isGiven} />
      <Strip message={message.text ? message : quietMessage(view, actions)} />
      <Board
        {...{ game, state, names, look }}
        onEffects={follow}
        onPick={(cell) => run.stage === "finished" || actions.act({ type: "pick", cell })}
      >
        <RoundCard {...{ view, actions, context, pairs }} />
      </Board>
      <div class="tools">
        {!isGraded && (
          <Button class="tool" aria-label={say("twoTeams")} onClick={() => actions.show("duel")}>
            <Icon path={ICONS.duel} />
            <span>{say("twoTeams")}</span>
          </Button>
        )}
        {canSpeak() && (
          <Button
            class="tool"
            aria-label={say("speak")}
            aria-pressed={speaks}
            onClick={() => setSpeaks(!speaks)}
          >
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
 * @returns {import("../../shell/app/notices.js").Message}
 */
function quietMessage({ words, context: own }, actions) {
  const say = words.from("pairs");
  const context = /** @type {PairsContext} */ (own);
  const { run, replaced } = context;
  if (run.stage === "finished") return { text: "" };
  if (replaced && triedRows(run).length === 0) {
    const goBack = () => playRound({ ...context, run: replaced, replaced: undefined }, actions);
    return {
      text: say("startedAgain"),
      tone: "quiet",
      offers: [{ label: words.say("goBack"), run: goBack }],
    };
  }
  return {
    text: say(run.stage === "practising" ? "practising" : run.pass > 0 ? "again" : "howTo"),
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
  const share = isOver ? 1 : (run.known.length + run.missed.length) / run.due.length;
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
      <IconButton label={words.say("settings")} icon="settings" onClick={() => actions.show("settings")} />
    </div>
  );
}

/**
 * @param {Effect} effect
 * @param {Tiles} tiles
 * @returns {import("./answers.js").Tile | undefined}
 */
function lastPicked(effect, tiles) {
  if (effect.type === "selected") return tiles.at(effect.cell);
  if (effect.type === "different" || effect.type === "detour" || effect.type === "boxed")
    return tiles.at(effect.cells[1]);
  if (effect.type !== "matched") return undefined;
  const [row, front, back, frontCell] = tiles.kinds[effect.kind - 1];
  return String(effect.cells[1]) === String(frontCell)
    ? { row, side: 0, text: front }
    : { row, side: 1, text: back };
}
