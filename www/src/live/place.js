// What the page around a view gives a room.
import { useContext, useMemo } from "preact/hooks";
import { parametersOf } from "../shell/links.js";
import { RootContext } from "../ui/hooks.js";
import { findBroker } from "./broker.js";
import { Seats } from "./seats.js";

export const useElement = () =>
  /** @type {import("../shell/element/element.js").GameElement} */ (useContext(RootContext)?.host);

/**
 * @param {import("../shell/app/view.js").Actions} actions
 * @returns {import("./room.js").Place}
 */
export function usePlace(actions) {
  const element = useElement();
  return useMemo(
    () => ({
      broker: () => findBroker(element.getAttribute("broker")),
      // A projector only listens, and must not take the teacher's seat.
      seats: element._page.link.has("projector")
        ? new Seats()
        : actions.perform(({ store }) => new Seats(store.items)),
      showCode: element._page.isStandalone ? showInAddress() : undefined,
    }),
    [],
  );
}

/** A room's code takes the place of all but the language. Leaving it spares an address that has since changed. */
function showInAddress() {
  /** @type {string | undefined} */
  let shown;
  return (/** @type {string | undefined} */ code) => {
    const now = parametersOf(location);
    if (!code && now.get("live") !== shown) return;
    shown = code;
    const kept = Object.entries({
      live: code,
      projector: code && now.get("projector"),
      lang: now.get("lang"),
    }).filter(([, value]) => value);
    const fragment = kept.length > 0 ? `#${new URLSearchParams(/** @type {string[][]} */ (kept))}` : "";
    history.replaceState(history.state, "", location.href.replace(/[?#].*/, "") + fragment);
  };
}
