import { useEffect, useMemo, useState } from "preact/hooks";
import { backdropFor } from "./backdrops.js";

/** @type {Map<string, import("preact").FunctionComponent<{dark: boolean}>>} */
const loaded = new Map();

/**
 * Fills its positioned parent. A gradient stands in until the scene has loaded, or if it cannot.
 * @param {{id: string, dark: boolean}} props
 */
export function Backdrop({ id, dark }) {
  const { hue, load } = backdropFor(id);
  const [, redraw] = useState({});
  const Scene = loaded.get(id);
  useEffect(() => {
    if (Scene) return;
    load().then(
      (module) => {
        loaded.set(id, module.default);
        redraw({});
      },
      () => {},
    );
  }, [id]);
  // A scene has hundreds of elements, which need not be compared whenever the page around it changes.
  const scene = useMemo(() => Scene && <Scene dark={dark} />, [Scene, dark]);
  const [top, bottom] = dark ? [10, 18] : [88, 74];
  const style = {
    position: "absolute",
    top: 0,
    left: 0,
    width: "100%",
    height: "100%",
    background: `linear-gradient(hsl(${hue},48%,${top}%),hsl(${hue},40%,${bottom}%))`,
    fill: "none",
    strokeLinecap: "round",
    strokeLinejoin: "round",
    pointerEvents: "none",
    // A layer of its own is painted once, whatever moves in front of it.
    willChange: "transform",
  };
  return (
    <svg class="backdrop" style={style} aria-hidden="true">
      {scene}
    </svg>
  );
}
