// The Mistakes tab: classic bugs, switched on in the real finders.
import { internal_expose } from "#wasm";
import { button, h } from "./dom.js";
import { MISTAKES } from "./memory.js";
import { outcome, toggle } from "./parts.js";
import { pseudocode } from "./pseudocode.js";

/** The finder that can make each mistake. Both can forget the ring. */
const FINDER_OF = /** @type {const} */ ({ no_ring: undefined, between_only: "scan", visit_per_cell: "bfs" });

/**
 * @param {import("./lab.js").Lab} lab
 * @returns {import("./lab.js").Tab}
 */
export function mistakesTab(lab) {
  const { say, memory, bench, player } = lab;
  const cards = MISTAKES.map((mistake, index) => {
    const found = outcome();
    /** @param {boolean} isOn */
    const set = (isOn) => {
      memory.mistakes[isOn ? "add" : "delete"](mistake);
      if (isOn) memory.finder = FINDER_OF[mistake] ?? memory.finder;
    };
    const { input, label } = toggle(say(mistake), false, (isOn) => {
      set(isOn);
      bench.record();
    });
    const expose = () => {
      bench.giveBack();
      memory.mistakes.clear();
      set(true);
      const position = internal_expose(bench.game, index);
      const isHere = JSON.stringify(position.board) === JSON.stringify(memory.board);
      if (isHere) bench.choose([position.a, position.b]);
      else bench.borrow(position);
      found.tell("plain", say(isHere ? "exposed_here" : "exposed_elsewhere"));
      exposed = memory.picked;
      lab.reveal(found.element);
    };
    /** The pair that `found` speaks of. @type {unknown} */
    let exposed;
    label.id = `lab-${mistake}`;
    const finder = button(say("expose"), expose);
    finder.setAttribute("aria-describedby", label.id);
    const update = () => {
      input.checked = memory.mistakes.has(mistake);
      if (exposed !== memory.picked || !input.checked) found.tell("plain");
    };
    return {
      update,
      element: h(
        "div",
        { class: "lab-mistake" },
        label,
        h("p", {}, say(`${mistake}_why`)),
        finder,
        found.element,
      ),
    };
  });
  const code = pseudocode(lab);

  return {
    desk: player.element,
    side: [
      h("p", { class: "lab-note" }, say("mistakes_intro")),
      ...cards.map((card) => card.element),
      code.element,
    ],
    onPick: (cell) => bench.pick(cell),
    update() {
      for (const part of [player, code, ...cards]) part.update();
    },
  };
}
