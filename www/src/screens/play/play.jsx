// The game in play: the figures on top, the board, and the buttons in reach of a thumb.
import { Board } from "../../ui/board/board.jsx";
import { Strip } from "../../ui/strip.jsx";
import { Card } from "./card.jsx";
import { Tools } from "./tools.jsx";
import { TopBar } from "./top-bar.jsx";

/** @param {import("../../modes/mode.js").PlayProps} props */
export function Play({ message, onEffects, ...props }) {
  const { view, actions, game } = props;
  const { mode, words, names, look } = view;
  const { state, guide } = view.game;
  const { Controls = Tools, Aside } = mode;
  /** @type {import("../../ui/board/surface.js").Handlers["onHold"]} */
  const light = ([row, col], { stage }) => {
    const kind = state.board[row]?.[col];
    if (kind && !state.faces && state.status !== "paused")
      actions.tell({ text: words.say("lit", { face: names.kind(kind), count: stage.light(row, col) }) });
  };
  const classes = ["table", state.rows >= state.cols && "upright", Aside && "has-aside"];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <TopBar {...props} />
      <Strip message={message} />
      <Board
        {...{ game, state, names, look, onEffects }}
        guides={Boolean(guide)}
        onPick={(cell) => actions.act({ type: "pick", cell })}
        onHold={light}
      >
        {!mode.isWatched && <Card {...props} />}
      </Board>
      {Aside && <Aside key={view.context.slot} {...props} />}
      <Controls key={view.context.slot} {...props} />
    </div>
  );
}
