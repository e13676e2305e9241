// The game in play: the figures on top, the board, and the buttons in reach of a thumb.
import { RACE_VIEWS } from "../../modes/modes.js";
import { Board } from "../../ui/board/board.jsx";
import { Strip } from "../../ui/strip.jsx";
import { Card } from "./card.jsx";
import { Tools } from "./tools.jsx";
import { TopBar } from "./top-bar.jsx";

/** @param {import("../../shell/app/view.js").PlayProps} props */
export function Play({ message, ...props }) {
  const { view, actions } = props;
  const { mode, words, names, look } = view;
  const { state, guide } = view.game;
  const { Controls = Tools } = mode;
  /** @type {import("../../ui/board/canvas.js").Handlers["onHold"]} */
  const light = ([row, col], { stage }) => {
    const kind = state.board[row]?.[col];
    if (kind && !state.faces && state.status !== "paused")
      actions.tell({ text: words.say("lit", { face: names.kind(kind), count: stage.light(row, col) }) });
  };
  const classes = ["table", state.rows >= state.cols && "upright", view.race && "has-aside"];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <TopBar {...props} />
      <Strip message={message} />
      <Board
        {...{ state, names, look }}
        game={view.board}
        pairs={view.game.pairs}
        guides={Boolean(guide)}
        onPick={(cell) => actions.act({ type: "pick", cell })}
        onHold={light}
      >
        {!view.game.watched && <Card {...props} />}
      </Board>
      {view.race && <RACE_VIEWS.Panel key={view.context.slot} {...props} />}
      <Controls key={view.context.slot} {...props} />
    </div>
  );
}
