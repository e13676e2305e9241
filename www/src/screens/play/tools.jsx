import { KEYS } from "../../shell/app/keys.js";
import { Tool } from "../../ui/buttons.jsx";

const PLAIN = /** @type {const} */ (["restart", "pause", "undo", "redo", "shuffle", "hint"]);
/** Restart is on the pause card too, which leaves room for the items. */
const WITH_ITEMS = /** @type {const} */ (["pause", "undo", "redo", "freeze", "hammer", "shuffle", "hint"]);

/** @param {import("../../shell/app/view.js").ViewProps} props */
export function Tools({ view: { game, words }, actions }) {
  const { items, stars } = game;
  /** @param {number | null} allowed @param {number} inHand */
  const total = (allowed, inHand = 0) => (allowed === null ? undefined : allowed + inHand);
  /** @type {Record<string, number | undefined>} */
  const usesLeft = {
    hint: total(game.hints_left, items?.hint),
    shuffle: total(game.shuffles_left, items?.shuffle),
    freeze: items?.freeze,
    hammer: items?.hammer,
  };
  return (
    <div class={items ? "tools with-items" : "tools"}>
      {(items ? WITH_ITEMS : PLAIN).map((command) => {
        const face = command === "pause" && game.can.resume ? "resume" : command;
        const uses = usesLeft[command];
        const costsStar = stars?.at_stake.some((action) => action === command);
        return (
          <Tool
            key={command}
            class={`tool ${command}${costsStar ? " costs-star" : ""}`}
            icon={face}
            text={words.say(face)}
            label={
              uses === undefined ? undefined : words.say("usesLeft", { tool: words.say(face), count: uses })
            }
            uses={uses}
            shortcut={KEYS[command]}
            enabled={game.can[face]}
            pressed={command === "hammer" ? items?.hammer_raised : undefined}
            onClick={() => actions.run(command)}
          />
        );
      })}
    </div>
  );
}
