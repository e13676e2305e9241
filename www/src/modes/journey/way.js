// Which way a level's tiles will slide on this screen, where its board may be drawn turned.
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Game, inspect } from "../../engine/game.js";
import { RootContext } from "../../ui/hooks.js";
import { levelContext } from "./levels.js";

/** @type {Record<string, string>} */
const TURNED = { down: "right", right: "down", up: "left", left: "up" };

/**
 * @param {number} level
 * @param {Element} place The room that its board will have.
 */
function wayIn(level, { clientWidth: width, clientHeight: height }) {
  return inspect(new Game(levelContext(level)), ({ drawable, snapshot: { state } }) =>
    inspect(drawable.newStage(document.createElement("canvas")), (stage) => {
      drawable.showOn(stage);
      return (stage.lay_out(width, width, height).turned && TURNED[state.gravity]) || state.gravity;
    }),
  );
}

/** It follows the screen as that is rotated. @param {number} level */
export function useWay(level) {
  const root = useContext(RootContext);
  const [way, setWay] = useState("down");
  useLayoutEffect(() => {
    const place = root?.querySelector(".board");
    if (!place) return undefined;
    const observer = new ResizeObserver(() => place.clientWidth > 0 && setWay(wayIn(level, place)));
    observer.observe(place);
    return () => observer.disconnect();
  }, [level]);
  return way;
}
