// The game in play: Pause and the goal on top, the board, and a few buttons in reach of a thumb.
import { useMemo } from "preact/hooks";
import { KEYS } from "../../shell/app/keys.js";
import { loadRest } from "../../shell/app/load-rest.js";
import { Board } from "../../ui/board/board.jsx";
import { FIRST_ICONS, GlyphButton } from "../../ui/button.jsx";
import { Strip } from "../../ui/strip.jsx";
import { TilesLeft } from "./tiles-left.jsx";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {import("../../shell/app/view.js").PlayProps} props */
export function Play({ message, ...props }) {
  const { view, actions } = props;
  const { words, names, look, game } = view;
  const { state, can } = game;
  const rest = loadRest.loaded;
  const { Gauges = TilesLeft, Below = FirstTools } = (view.context.mode !== "guided" && rest) || {};
  const isCleared = game.result && !game.watched && !view.isEmbedded;
  // A game that is over, or only watched, has nothing to pause.
  const corner = can.pause ? "pause" : can.resume ? "resume" : "menu";
  /** @type {import("../../ui/board/canvas.js").Handlers["onHold"]} */
  const light = ([row, col], { stage }) => {
    const kind = state.board[row]?.[col];
    if (kind && !state.faces && state.status !== "paused")
      actions.tell({ text: words.say("lit", { face: names.kind(kind), count: stage.light(row, col) }) });
  };
  // The clock and the strip change without the board, unless a card lies over it.
  const board = useMemo(
    () => (
      <Board
        {...{ state, names, look }}
        game={view.board}
        pairs={game.pairs}
        guides={Boolean(game.guide)}
        onPick={(cell) => actions.act({ type: "pick", cell })}
        onHold={light}
      >
        {rest && !game.watched && <rest.Card {...props} />}
      </Board>
    ),
    [can.pause ? game : view, rest, names, ...Object.values(look)],
  );
  return (
    <div class={`table${view.race ? " has-aside" : ""}${isCleared ? " cleared" : ""}`}>
      <div class="top">
        <GlyphButton
          path={FIRST_ICONS[corner]}
          label={words.say(corner)}
          shortcut={corner === "menu" ? undefined : KEYS.pause}
          onClick={() => (corner === "menu" ? actions.show(corner) : actions.run("pause"))}
        />
        {rest && <rest.Mascot view={view} />}
        <Gauges {...props} />
      </div>
      <Strip message={message} />
      {board}
      <Below {...props} />
    </div>
  );
}

/** @param {Props} props */
function FirstTools({ view: { words, game }, actions }) {
  return (
    <div class="tools">
      {
        /** @type {const} */ (["shuffle", "hint"]).map((command) => (
          <GlyphButton
            key={command}
            class={`tool ${command}`}
            path={FIRST_ICONS[command]}
            text={words.say(command)}
            shortcut={KEYS[command]}
            enabled={game.can[command]}
            onClick={() => actions.run(command)}
          />
        ))
      }
    </div>
  );
}
