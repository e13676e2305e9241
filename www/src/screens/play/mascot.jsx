// The panda's place beside Pause. The game is whole without it, so nothing waits for it or tells of its failing.
import { useEffect, useState } from "preact/hooks";
import { once } from "../../engine/on-demand.js";

const loadPanda = once(() => import("../../ui/art/mascot/watcher.jsx"));

/** @param {{view: import("../../shell/app/view.js").View}} props */
export function Mascot({ view }) {
  const [, redraw] = useState({});
  const isShown = !view.isEmbedded && !view.isConfined;
  useEffect(() => void (isShown && loadPanda().then(redraw, () => {})), [isShown]);
  const Watcher = loadPanda.loaded?.Watcher;
  return isShown ? <span class="mascot">{Watcher && <Watcher view={view} />}</span> : null;
}
