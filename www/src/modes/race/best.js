// Racing your own best. The game is the level or the Daily itself, so it earns what they earn.
import { useMemo } from "preact/hooks";
import { dailyContext } from "../daily/dates.js";
import { levelContext } from "../journey/levels.js";
import { ghostOn, keepGhost } from "./kept.js";
import { puzzleOf } from "./rival.js";

/** @typedef {import("../../shell/app/view.js").ScreenProps} Props */
/** @typedef {{level?: number, date?: string}} Board */

/** @param {Board} board */
const keyOf = ({ level, date }) => (level ? `level-${level}` : `daily-${date}`);

/**
 * @param {string} key
 * @returns {Board}
 */
export const boardOf = (key) =>
  key.startsWith("level-")
    ? { level: Number(key.slice("level-".length)) }
    : { date: key.slice("daily-".length) };

/**
 * @param {Board} board
 * @param {Pick<Props, "store" | "actions">} props
 */
export function raceBest({ level, date = "" }, { store, actions }) {
  const ghost = ghostOn(store.items, keyOf({ level, date }));
  if (!ghost) return;
  const own = level ? levelContext(level) : dailyContext(date);
  actions.start(
    { ...own, slot: "race-best", rival: { kind: "best", save: ghost.save } },
    puzzleOf(ghost.save),
  );
}

/**
 * @param {import("../../game/store/store.js").Store} store
 * @param {Board} board
 */
export const hasBest = (store, board) => Boolean(ghostOn(store.items, keyOf(board)));

/**
 * For the card at the end of a game: keeps the win if it is the best on its board, and offers to race the best.
 * @param {Props} props
 */
export function useBest(props) {
  const { view, actions, store } = props;
  const { game, context, words } = view;
  return useMemo(() => {
    if (context.mode !== "journey" && context.mode !== "daily") return [];
    const ghost = { time_ms: game.state.elapsed_ms, assisted: game.assisted };
    if (game.result?.record)
      keepGhost(store.items, keyOf(context), { ...ghost, save: actions.write("replay") });
    const offer = { label: words.from("race")("raceBest"), run: () => raceBest(context, props) };
    return hasBest(store, context) ? [offer] : [];
  }, [props.game, game.result?.record, words]);
}
