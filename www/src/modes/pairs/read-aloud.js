// Reads each tile as it is picked, while the pupil wants that.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { languagesOf } from "./language.js";
import { givesAnswerAway, imageOf, textOf, tileAt } from "./sides.js";
import { canSpeak, speak, stopSpeaking } from "./speech.js";

/** @typedef {import("../../engine/engine.js").Cell} Cell */

/** @param {import("../../shell/app/view.js").View} view */
export function useReadAloud({ context, words, board, game, isHidden }) {
  const { activity } = /** @type {import("./pupil.js").PairsContext} */ (context);
  const isTeachersChoice = activity.voices.some(Boolean);
  const [isOn, setOn] = useState(isTeachersChoice);
  /** The language that was last found to have no voice. */
  const [missing, setMissing] = useState("");
  const languageOf = useMemo(() => languagesOf(activity), [activity]);

  /** @param {{row: number, side: number} | undefined} tile */
  const read = (tile) => {
    if (!isOn || !tile) return;
    const { row, side } = tile;
    const pair = activity.pairs[row];
    const text = textOf(pair[side]);
    // A picture's name may be a clue, so only the teacher can have it read.
    const isWanted = isTeachersChoice ? activity.voices[side] : !imageOf(pair[side]);
    if (!isWanted || givesAnswerAway(pair, side)) return;
    const lang = languageOf(side, text) || (/[a-z]/i.test(text) ? "en-US" : words.tag);
    speak(text, lang, (hasVoice) => setMissing(hasVoice ? "" : lang));
  };

  useLayoutEffect(() => {
    // Some browsers begin to list their voices only when they are first asked.
    if (canSpeak()) speechSynthesis.getVoices();
    return board.subscribe(({ effects, snapshot }) => {
      for (const effect of effects) read(lastPicked(effect, snapshot));
    });
  }, [isOn, board, words]);
  const isListening = isOn && !isHidden && game.state.status !== "paused";
  useLayoutEffect(() => (isListening ? stopSpeaking : undefined), [isListening]);

  return {
    isOffered: canSpeak() || isTeachersChoice,
    isOn,
    toggle: () => setOn(!isOn),
    missing: isOn ? missing : "",
    /** Without picking the tile, which could be a wrong answer. @param {Cell} cell */
    readCell: (cell) => game.can.pick && read(tileAt(game.pairs, game.state.board[cell[0]]?.[cell[1]], cell)),
  };
}

/**
 * @param {import("../../engine/engine.js").Effect} effect
 * @param {import("../../engine/engine.js").Snapshot} snapshot
 */
function lastPicked(effect, { pairs, state }) {
  const cell =
    effect.type === "selected"
      ? effect.cell
      : effect.type !== "hinted" && "cells" in effect && effect.cells[1];
  return cell
    ? tileAt(pairs, effect.type === "matched" ? effect.kind : state.board[cell[0]][cell[1]], cell)
    : undefined;
}
