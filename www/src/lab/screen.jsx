// The lab as a screen: a board of its own, and the panel around it.
import { render } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../board/board.jsx";
import { boardNames } from "../board/names.js";
import fields from "../ui/fields.css";
import { RootContext, useStyles, WordsContext } from "../ui/hooks.js";
import { h } from "./dom.js";
import { openLab } from "./lab.js";
import controls from "./styles/controls.css";
import layout from "./styles/layout.css";
import player from "./styles/player.css";
import tabs from "./styles/tabs.css";

/** @typedef {ReturnType<typeof makeHost>} Host */
/** @typedef {import("preact").ComponentProps<typeof Board>} BoardProps */

/** @param {import("../app/view.js").ScreenProps} props */
export default function LabScreen(props) {
  useStyles(fields);
  useStyles(layout + controls + player + tabs);
  const { words, look } = props.view;
  const shadow = /** @type {ShadowRoot} */ (useContext(RootContext));
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const host = useMemo(() => makeHost(props, shadow), [words]);
  useLayoutEffect(() => {
    props.actions.act({ type: "open_lab" });
    const panel = h("div", { class: "lab-panel" });
    host.root = /** @type {HTMLElement} */ (root.current);
    host.root.append(host.table);
    host.table.append(panel);
    host.showBoard({ game: props.game, state: host.state });
    const lab = openLab(host, panel);
    return () => {
      render(null, host.boardPlace);
      lab.close();
      host.table.remove();
    };
  }, [host]);
  useLayoutEffect(() => {
    Object.assign(host, { look, names: boardNames(words, look.fixedFaces, 0) });
    host.showBoard({});
  }, [look.dark, look.fixedFaces, look.backdrop, look.still]);
  return <div class="in-lab" ref={root} />;
}

/**
 * @param {import("../app/view.js").ScreenProps} props
 * @param {ShadowRoot} shadow
 */
function makeHost({ view: { words, look, game: snapshot }, actions, store, game }, shadow) {
  const surface = { current: /** @type {import("../board/surface.js").Surface | null} */ (null) };
  const shown = /** @type {BoardProps} */ ({});
  const boardPlace = h("div", { class: "lab-board" });
  return {
    ...{ words, look, actions, store, game, shadow, boardPlace },
    state: snapshot.state,
    names: boardNames(words, look.fixedFaces, 0),
    root: /** @type {HTMLElement} */ (shadow.host),
    table: h("div", { class: "table" }, boardPlace),
    get surface() {
      return /** @type {import("../board/surface.js").Surface} */ (surface.current);
    },
    /** @param {Partial<BoardProps>} change */
    showBoard(change) {
      Object.assign(shown, change, { look: this.look, names: this.names });
      render(
        <WordsContext.Provider value={words}>
          <Board {...shown} numbered keepsView surface={surface} />
        </WordsContext.Provider>,
        boardPlace,
      );
    },
  };
}
