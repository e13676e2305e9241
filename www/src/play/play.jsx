// The game in play: the figures on top, the board, and the buttons in reach of a thumb.
import { Board } from "../board/board.jsx";
import { Strip } from "../notices/strip.jsx";
import { Tool } from "../ui/buttons.jsx";
import { clockText } from "../words/words.js";
import { Card } from "./cards.jsx";
import { KEYS } from "./keys.js";

/** @typedef {import("../app/view.js").ViewProps} ViewProps */

const LOW_TIME_MS = 10_000;

/**
 * @param {ViewProps & {game: import("../engine/engine.js").Game, message: import("../notices/notices.js").Message,
 *   onEffects(effects: import("../engine/engine.js").Effect[]): void}} props
 */
export function Play({ view, actions, game, message, onEffects }) {
  const { mode, words, names, look } = view;
  const { state } = view.game;
  const Controls = mode.Controls ?? Tools;
  /** @type {import("../board/surface.js").Handlers["onHold"]} */
  const light = ([row, col], { stage }) => {
    const kind = state.board[row]?.[col];
    if (kind && state.status !== "paused")
      actions.tell({ text: words.say("lit", names.kind(kind), stage.light(row, col)) });
  };
  return (
    <div class="table">
      <TopBar view={view} actions={actions} />
      <Strip message={message} />
      <Board
        {...{ game, state, names, look, onEffects }}
        onPick={(cell) => actions.act({ type: "pick", cell })}
        onHold={light}
      >
        {!mode.isWatched && <Card key={state.status} view={view} actions={actions} />}
      </Board>
      <Controls key={view.context.slot} view={view} actions={actions} />
    </div>
  );
}

/** @param {ViewProps} props */
function TopBar({ view: { game, clock, words }, actions }) {
  const { state } = game;
  const left = clock.time_left_ms;
  const cleared = 2 * game.matches;
  const share = left === null ? cleared / (cleared + state.remaining) : left / (left + clock.elapsed_ms);
  const figures = {
    time: clockText(left === null ? clock.elapsed_ms : left + 999),
    score: state.score,
    left: state.remaining,
  };
  /** @param {"newGame" | "lab" | "menu"} name */
  const opener = (name) => (
    <Tool class={`round ${name}`} icon={name} text={words.say(name)} onClick={() => actions.show(name)} />
  );
  return (
    <div class={left !== null && left < LOW_TIME_MS && !game.result ? "top urgent" : "top"}>
      {opener("newGame")}
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} class={name}>
            <dt>{words.say(/** @type {keyof typeof figures} */ (name))}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="meter" style={{ "--share": (share || 0).toFixed(3) }} />
      {opener("lab")}
      {opener("menu")}
    </div>
  );
}

/** @param {ViewProps} props */
function Tools({ view: { game, words }, actions }) {
  /** @type {Record<string, number | null>} */
  const usesLeft = { hint: game.hints_left, shuffle: game.shuffles_left };
  return (
    <div class="tools">
      {
        /** @type {const} */ (["restart", "pause", "undo", "redo", "shuffle", "hint"]).map((command) => {
          const face = command === "pause" && game.can.resume ? "resume" : command;
          const uses = usesLeft[command] ?? undefined;
          return (
            <Tool
              key={command}
              class={`tool ${command}`}
              icon={face}
              text={words.say(face)}
              label={uses === undefined ? undefined : words.say("usesLeft", words.say(face), uses)}
              uses={uses}
              shortcut={KEYS[command]}
              enabled={game.can[face]}
              onClick={() => actions.run(command)}
            />
          );
        })
      }
    </div>
  );
}
