// One player's half of the screen.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../ui/board/board.jsx";
import { Button } from "../../../ui/buttons.jsx";
import { Icon } from "../../../ui/icons.jsx";
import { useSound } from "../../../ui/sound/use-sound.js";
import { raceTime, Track } from "../parts.jsx";

/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("../../../ui/words/words.js").Words} Words */
/** @typedef {import("preact").ComponentChildren} Children */

const REMARK_MS = 2000;
const PLAYERS = /** @type {const} */ (["player0", "player1"]);

/**
 * @param {Match} duel
 * @param {Words} words
 */
export function verdictOf({ state: { winners, winner } }, words) {
  const say = words.from("duel");
  const player = PLAYERS[winners[winners.length - 1] ?? -1];
  return player ? say(winner === null ? "wonRound" : "wonMatch", { player: say(player) }) : say("tie");
}

/**
 * Where a point of the screen is on a canvas that is shown turned clockwise, and perhaps scaled.
 * @param {HTMLCanvasElement} canvas
 * @param {number} quarterTurns
 * @param {PointerEvent} point
 */
function locate(canvas, quarterTurns, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  let [x, y] = [(clientX - left) / width, (clientY - top) / height];
  for (let turn = 0; turn < quarterTurns; turn++) [x, y] = [y, 1 - x];
  return [x * canvas.clientWidth, y * canvas.clientHeight];
}

/**
 * @param {Pick<import("../../../shell/app/view.js").View, "words" | "names" | "look"> & {duel: Match, index: number,
 *   quarterTurns: number, textSwitch: Children}} props
 */
export function Half({ words, names, look, duel, index, quarterTurns, textSwitch }) {
  const sound = useSound();
  const say = words.from("duel");
  const { board: game, snapshot, cursor, side } = duel.seats[index];
  const { state } = snapshot;
  const name = say(PLAYERS[index]);
  const wins = duel.state.wins[index];
  const canvas = useRef(/** @type {import("../../../ui/board/canvas.js").BoardCanvas | null} */ (null));
  const [remark, setRemark] = useState(/** @type {{text: string} | undefined} */ (undefined));
  useEffect(() => {
    const timer = remark && setTimeout(() => setRemark(undefined), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  // There is no time to scroll, so the board is shown whole.
  useLayoutEffect(() => {
    const viewport = canvas.current?.viewport;
    if (viewport) Object.assign(viewport, { chosenCell: 0 }).layOut();
  }, [game]);
  useLayoutEffect(() => {
    const cell =
      cursor &&
      canvas.current?.viewport.parts.content.querySelectorAll("[role=row]")[cursor[0]].children[cursor[1]];
    cell?.setAttribute("data-cursor", "");
    return () => cell?.removeAttribute("data-cursor");
  }, [cursor]);

  /** @param {import("../../../engine/engine.js").Cell} cell */
  const pick = (cell) => duel.pick(index, cell);
  /**
   * A tile is picked as the finger lands. The board's own gestures wait to tell a tap from a drag, a pinch or a
   * long press, and with several hands on the glass they would guess wrong.
   * @param {PointerEvent} event
   */
  const press = (event) => {
    const { stage, viewport } = canvas.current ?? {};
    if (!stage || !viewport?.parts.scroller.contains(/** @type {Node} */ (event.target))) return;
    event.stopPropagation();
    const [x, y] = locate(viewport.parts.canvas, quarterTurns, event);
    const cell = event.button === 0 && stage.hit(x, y);
    if (cell) pick(cell);
  };
  useLayoutEffect(
    () =>
      game.subscribe(({ effects }) => {
        sound(effects);
        const isRightAnswer =
          state.faces && effects.some(({ type }) => type === "detour" || type === "boxed");
        if (effects.some(({ type }) => type === "shuffled")) setRemark({ text: say("shuffled") });
        else if (isRightAnswer) setRemark({ text: say("noPathYet") });
      }),
    [game, words],
  );

  return (
    // biome-ignore lint/a11y/useSemanticElements: a player's half is no form
    <div class={`half seat-${index}`} role="group" aria-label={name} onPointerDownCapture={press}>
      <div class="seat-bar">
        <strong>{name}</strong>
        <span class="pips" role="img" aria-label={say("wins", { count: wins })}>
          {[0, 1].map((nth) => (
            <i key={nth} class={nth < wins ? "won" : undefined} />
          ))}
        </span>
        <Track side={side} label={name} />
        <p class="remark" role="status">
          {remark?.text}
        </p>
      </div>
      <Board {...{ game, state, names, look, canvas }} onPick={pick} pairs={snapshot.pairs}>
        {duel.state.phase !== "playing" && (
          <div class="cover">
            <Call {...{ duel, index, words, textSwitch }} />
          </div>
        )}
      </Board>
    </div>
  );
}

/** What lies over a board that is not in play. @param {{duel: Match, index: number, words: Words, textSwitch: Children}} props */
function Call({ duel, index, words, textSwitch }) {
  const say = words.from("duel");
  const { phase, winners } = duel.state;
  if (phase === "counting")
    return (
      <div class="call">
        <p>{say("round", { round: winners.length + 1 })}</p>
        <b key={duel.state.count} class="countdown">
          {duel.state.count}
        </b>
        <p class="small keys">{say(index ? "keys1" : "keys0")}</p>
      </div>
    );
  if (phase === "paused")
    return (
      <div class="call">
        <h2>{words.say("paused")}</h2>
        <Button class="button primary" onClick={() => duel.tellReferee("resume")}>
          {words.say("resume")}
        </Button>
        {textSwitch}
      </div>
    );
  const { finish_ms, done, total } = duel.seats[index].side;
  const isReady = duel.state.is_ready[index];
  const getReady = () => duel.setReady(index);
  return (
    <div class={`call ended seat-${winners[winners.length - 1] ?? 2}`}>
      {duel.state.winner === index && <Icon name="records" class="cup" />}
      <h2>{verdictOf(duel, words)}</h2>
      <p class="tally">{`${duel.state.wins[index]} : ${duel.state.wins[1 - index]}`}</p>
      <p>
        {finish_ms === null
          ? say("pairsLeft", { count: (total - done) / 2 })
          : say("clearedIn", { time: raceTime(finish_ms) })}
      </p>
      {/* Two fingers that are down at once make no click. */}
      <Button
        class={`button primary seat-${index}`}
        aria-disabled={phase === "settling" || isReady}
        onClick={getReady}
        onPointerUp={(event) => event.pointerType === "touch" && getReady()}
      >
        {isReady
          ? say("waiting", { player: say(PLAYERS[1 - index]) })
          : duel.state.winner === null
            ? say("ready")
            : words.say("playAgain")}
      </Button>
    </div>
  );
}
