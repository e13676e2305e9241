// The Search tab: one finder's code and variables, and the work that each did.

import { button, h, setEnabled, setText } from "./dom.js";
import { choices } from "./fields.js";
import { costText, turnsText } from "./narration.js";
import { keyEntry, row, section, toggle } from "./parts.js";
import { pseudocode } from "./pseudocode.js";
import { randomBoard } from "./random-board.js";
import { variables } from "./variables.js";

/** @typedef {import("./lab.js").Lab} Lab */

const FINDERS = /** @type {const} */ (["bfs", "scan"]);

/**
 * @param {Lab} lab
 * @returns {import("./lab.js").Tab}
 */
export function searchTab(lab) {
  const { say, memory, bench, player } = lab;
  const finders = choices(
    { name: "finder", legend: say("finder"), values: FINDERS, chosen: memory.finder },
    (finder) => [say(finder)],
    (finder) => {
      memory.finder = finder;
      player.goTo(Infinity);
    },
  );
  const [code, lists, work] = [pseudocode(lab), variables(lab), comparison(lab)];
  const swap = button(say("swap"), () => bench.choose([...memory.picked].reverse()));
  const another = button(say("another_pair"), () => bench.choose(bench.tellingPair(Math.random)));
  const open = button(say("open_board"), () => bench.edit(randomBoard(6, 8)));
  const pruned = toggle(say("show_pruned"), memory.showsPruned, (isOn) => {
    memory.showsPruned = isOn;
    lab.update();
  });
  const key = h(
    "ul",
    { class: "lab-key", "aria-label": say("legend") },
    ...[0, 1, 2].map((turns) => keyEntry(`turns-${turns}`, turnsText(say, turns))),
    keyEntry("queued", say("legend_queue")),
    keyEntry("crossed", say("legend_blocked")),
    keyEntry("found", say("legend_path")),
  );

  return {
    desk: player.element,
    side: [
      finders,
      code.element,
      lists.element,
      key,
      work.element,
      section(say("try_another"), row(another, swap), row(open), pruned.label),
    ],
    onPick: (cell) => bench.pick(cell),
    update() {
      for (const part of [player, code, lists, work]) part.update();
      // A phone shows only a few lines at a time.
      const lit = code.element.querySelector("[aria-current]");
      const isStepping = bench.step < (bench.recording?.steps.length ?? 0);
      // Someone who has scrolled past the code is watching the queue.
      const isInSight = lab.side.scrollTop < code.element.offsetTop + code.element.offsetHeight - 60;
      if (lit && isStepping && isInSight) lab.reveal(/** @type {HTMLElement} */ (lit));
      setEnabled(swap, memory.picked.length === 2);
    },
  };
}

/** @param {Lab} lab */
function comparison({ say, bench }) {
  const bars = FINDERS.map((finder) => ({ finder, figure: h("b"), bar: h("i"), detail: h("small") }));
  const element = section(
    say("compare"),
    ...bars.map(({ finder, figure, bar, detail }) =>
      h("div", { class: "lab-work" }, h("span", {}, say(finder)), figure, bar, detail),
    ),
  );
  const update = () => {
    const { recordings } = bench;
    element.hidden = !recordings;
    if (!recordings) return;
    const most = Math.max(recordings.bfs.lookedAt, recordings.scan.lookedAt, 1);
    for (const { finder, figure, bar, detail } of bars) {
      const { lookedAt, steps, path } = recordings[finder];
      const kept =
        finder === "bfs" ? steps.filter(({ type }) => type === "start" || type === "enqueue") : steps;
      setText(figure, say("looked_at", lookedAt));
      bar.style.width = `${(100 * lookedAt) / most}%`;
      setText(detail, `${say(`${finder}_work`, kept.length)} · ${costText(say, path)}`);
    }
  };
  return { element, update };
}
