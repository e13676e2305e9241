// What comes after the board: a race's rivals, and the buttons.
import { useMemo } from "preact/hooks";
import { RACE_VIEWS } from "../../modes/modes.js";
import { KEYS } from "../../shell/app/keys.js";
import { Tool } from "../../ui/buttons.jsx";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @param {Props} props */
export function Below(props) {
  const { race, mode, context } = props.view;
  const { Controls = Tools } = mode;
  return (
    <>
      {race && <RACE_VIEWS.Panel key={`rivals of ${context.slot}`} {...props} />}
      <Controls key={context.slot} {...props} />
    </>
  );
}

/** @param {Props} props */
function Tools({ view: { game, words, isEmbedded, isConfined }, actions }) {
  const { items, stars } = game;
  /** @param {number | null} allowed @param {number} inHand */
  const total = (allowed, inHand = 0) => (allowed === null ? undefined : allowed + inHand);
  /** @param {"newGame" | "undo" | "shuffle" | "hint" | "freeze" | "hammer"} command @param {number} [uses] */
  const tool = (command, uses) => ({
    command,
    uses,
    /** Where help is unlimited there is no count to raise, and a prize must still be seen. */
    extra: uses === undefined && (command === "hint" || command === "shuffle") ? items?.[command] : 0,
    enabled: command === "newGame" || game.can[command],
    costsStar: stars?.at_stake.some((action) => action === command),
    pressed: command === "hammer" ? items?.hammer_raised : undefined,
  });
  const helps = [
    ...(isEmbedded && !isConfined ? [tool("newGame")] : []),
    tool("undo"),
    tool("shuffle", total(game.shuffles_left, items?.shuffle)),
    tool("hint", total(game.hints_left, items?.hint)),
  ];
  /** An item that is not held leaves its place empty, so that no button moves when it is earned. @param {"freeze" | "hammer"} name */
  const item = (name) => (items?.[name] ? tool(name, items[name]) : null);
  const tools = items ? [item("freeze"), ...helps, item("hammer")] : helps;

  /** @param {ReturnType<typeof tool>} shown */
  const button = ({ command, uses, extra, costsStar, ...state }) => (
    <Tool
      key={command}
      class={`tool ${command}${costsStar ? " costs-star" : ""}`}
      icon={command}
      text={words.say(command)}
      label={
        uses === undefined ? undefined : words.say("usesLeft", { tool: words.say(command), count: uses })
      }
      note={
        costsStar
          ? words.say("costsStar")
          : extra
            ? words.say("earned", { item: words.say(command) })
            : undefined
      }
      shortcut={KEYS[command]}
      onClick={() => actions.run(command)}
      uses={extra ? `+${extra}` : uses}
      {...state}
    />
  );
  return useMemo(
    () => (
      <div class="tools">
        {tools.map((shown, place) => (shown ? button(shown) : <span key={place} class="vacant" />))}
      </div>
    ),
    [JSON.stringify(tools), words],
  );
}
