// The finder's code with the present line lit, and its variables at that step.
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../parts.jsx";
import { cellText, phraseOf } from "../say.js";
import { routeName } from "./narration.js";
import { codeLines, lastLine } from "./pseudocode.js";

/** @typedef {import("../say.js").Say} Say */
/** @typedef {import("../../engine/lab.js").Frame} Frame */

const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };

/**
 * @param {{say: Say, search: import("../../engine/lab.js").Search, frame?: Frame,
 *   outcome?: import("../../engine/lab.js").Outcome, follows?: boolean}} props
 */
export function Code({ say, search, frame, outcome, follows }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const lines = codeLines(say, search);
  const lit = frame?.step?.type ?? (outcome && lastLine(lines, outcome));
  useLayoutEffect(() => {
    const [code, side] = [list.current, list.current?.closest(".lab-side")];
    // A phone shows only a few lines at a time. Someone who has scrolled past them is watching the queue.
    if (follows && frame?.step && code && side && side.scrollTop < code.offsetTop + code.offsetHeight - 60)
      reveal(/** @type {HTMLElement | null} */ (code.querySelector("[aria-current]")));
  }, [frame]);
  return (
    <ol class="lab-code" aria-label={say("pseudocode")} ref={list}>
      {lines.map(({ name, text, isFaulty }) => (
        <li
          key={name}
          class={isFaulty ? "faulty" : undefined}
          aria-current={name === lit ? "step" : undefined}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}

/** @param {{say: Say, finder: import("../../engine/lab.js").Finder, frame: Frame}} props */
export function Variables({ say, finder, frame: { waiting, visited, routes, pruned } }) {
  /** @param {Frame["waiting"]} listed */
  const more = ({ count, shown }) =>
    count > shown.length && <span>{say("more", { count: count - shown.length })}</span>;
  /** @param {Frame["waiting"]} listed */
  const states = ({ shown }) =>
    shown.map(({ cell, direction, turns }, index) => (
      <span
        key={index}
        class={`turns-${turns % 3}`}
      >{`${cellText(cell)} ${direction ? ARROWS[direction] : "·"} ${turns}`}</span>
    ));
  const isRecursive = finder === "dfs";
  return (
    <dl class="lab-variables">
      {finder === "scan" ? (
        <List name={say("routes")} count={routes.count}>
          {more(routes)}
          {routes.shown.map((step, index) => (
            <span key={index} class={step.blocker ? "blocked" : `turns-${step.turns % 3}`}>
              {step.direction ? ARROWS[step.direction] : step.blocker ? "✕" : "✓"}{" "}
              {say(phraseOf(say, `route_${step.type}`), { route: routeName(step) })}
            </span>
          ))}
        </List>
      ) : (
        <>
          <List name={say(isRecursive ? "stack" : "queue")} count={waiting.count}>
            {isRecursive && more(waiting)}
            {states(waiting)}
            {!isRecursive && more(waiting)}
          </List>
          <List name={say(isRecursive ? "returned" : "visited")} count={visited.count}>
            {more(visited)}
            {states(visited)}
          </List>
          <List name={say("pruned")} count={pruned.reduce((sum, [, count]) => sum + count, 0)}>
            {pruned.map(([reason, count]) => (
              <span key={reason} class="blocked">{`${say(phraseOf(say, `reason_${reason}`))} ${count}`}</span>
            ))}
          </List>
        </>
      )}
    </dl>
  );
}

/** @param {{name: string, count: number, children: import("preact").ComponentChildren}} props */
const List = ({ name, count, children }) => (
  <div>
    <dt>
      {name} <b>{count}</b>
    </dt>
    <dd>{children}</dd>
  </div>
);
