// The lab: tabs around a board of its own. The game waits meanwhile.
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { loadLab } from "../engine/lab.js";
import { isLinkSlot } from "../game/store/games.js";
import fields from "../ui/fields.css";
import { RootContext, useStyles } from "../ui/hooks.js";
import { BoardTab } from "./board/board-tab.jsx";
import { CasesTab } from "./cases/cases-tab.jsx";
import { readText, takeText } from "./intake.js";
import { openMemory } from "./memory.js";
import { open } from "./opening.js";
import { studyOf } from "./positions.js";
import { SearchTab } from "./search/search-tab.jsx";
import { readSuite } from "./setup.js";
import { showTab, TABS } from "./state.js";
import board from "./styles/board.css";
import cases from "./styles/cases.css";
import controls from "./styles/controls.css";
import layout from "./styles/layout.css";
import player from "./styles/player.css";
import search from "./styles/search.css";
import teacher from "./styles/teacher.css";
import { takeClassFiles } from "./teacher/class-files.js";
import { TeacherTab } from "./teacher/teacher-tab.jsx";
import { WayOut } from "./way-out.jsx";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./view.js").Lab} Lab */

const VIEWS = {
  search: SearchTab,
  mistakes: SearchTab,
  board: BoardTab,
  cases: CasesTab,
  teacher: TeacherTab,
};

export async function load() {
  await loadLab();
  return { default: LabScreen };
}

/**
 * A `request` has the value of `lab`, and tells whether that was given together with the game.
 * @param {import("../shell/app/view.js").ViewProps & {request?: {setup: string, cameWithGame: boolean}}} props
 */
function LabScreen({ view, actions, request }) {
  const { setup = "", cameWithGame = false } = request ?? {};
  useStyles(fields);
  useStyles(layout + controls + player + search + board + cases + teacher);
  const isLocked = view.isConfined && Boolean(readSuite(setup));
  const [{ memory, game }] = useState(() => {
    const now = view.game.state;
    const game = studyOf(now.remaining > 0 ? now : view.firstOptions(), "game");
    const linked =
      cameWithGame && isLinkSlot(view.context.slot) ? studyOf(view.firstOptions(), "link") : undefined;
    const memory = actions.perform(openMemory, game);
    const isResumed = memory.lastOpening ? memory.lastOpening.request === request : wasReloaded();
    memory.lastOpening = { request };
    memory.change(open(memory.state, { game, linked, setup, isResumed, isLocked }));
    return { memory, game };
  });
  const [, setShown] = useState(memory.state);
  const { state } = memory;
  const say = useMemo(() => view.words.from("lab"), [view.words]);

  /** @type {Lab["change"]} */
  const change = (change) => {
    const fields = typeof change === "function" ? change(memory.state) : change;
    memory.change(isLocked && fields.file ? { fault: { code: "locked" } } : fields);
    setShown(memory.state);
  };
  /** @type {Lab["takeFiles"]} */
  const takeFiles = async (files) => {
    try {
      if (memory.state.tab === "teacher") return change(await takeClassFiles(files));
      const file = await readText(files[0]);
      change(takeText(memory.state, file));
    } catch (fault) {
      change(({ tab }) => ({
        fault,
        reading: null,
        check: "no",
        tab: VIEWS[tab] === SearchTab ? "board" : tab,
      }));
    }
  };
  useLayoutEffect(() => void actions.act({ type: "open_lab" }), []);

  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    if (/** @type {Element} */ (event.target).matches("textarea, [type=number]")) return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const text = event.clipboardData?.getData("text/plain");
    const files = [...(event.clipboardData?.files ?? [])];
    if (text) change(takeText(state, { name: "", text }));
    else if (files.length > 0) takeFiles(files);
    else return;
    event.preventDefault();
  };
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") takeFiles([...event.dataTransfer.files]);
  };

  /** @type {Lab} */
  const lab = { state, change, takeFiles, say, words: view.words, view, actions, game, isLocked };
  const offered = TABS.filter((name) => name !== "teacher" || !view.isConfined);
  const tab = offered.includes(state.tab) ? state.tab : offered[0];
  const Tab = VIEWS[tab];
  const size = useSize();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each tab also has a button that opens a file
    <div class={`in-lab ${size.classes}`} dir="ltr" onPaste={onPaste} onDragOver={onDrag} onDrop={onDrag}>
      <div
        class={tab === "teacher" ? "lab-panel lab-boardless" : `lab-panel lab-on-${tab}`}
        style={{ "--lab-type": `${size.type.toFixed(1)}px` }}
      >
        <div class="lab-head">
          <WayOut lab={lab} />
          <h2>{say("title")}</h2>
        </div>
        <TabList lab={lab} names={offered} chosen={tab} />
        <Tab lab={lab} />
      </div>
    </div>
  );
}

/** @param {{lab: Lab, names: State["tab"][], chosen: State["tab"]}} props */
function TabList({ lab: { say, change }, names, chosen }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const root = useContext(RootContext);
  const [hadFocus] = useState(() => Boolean(root?.activeElement));
  /** @param {number} index */
  const focus = (index) => list.current?.querySelectorAll("button")[index].focus({ preventScroll: true });
  // The button that opened the lab has gone, and must not take the keyboard with it.
  useLayoutEffect(() => void (hadFocus && focus(names.indexOf(chosen))), []);

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const at = names.indexOf(chosen);
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const index = (wanted + names.length) % names.length;
    change(showTab(names[index]));
    focus(index);
  };
  return (
    <div class="lab-tabs" role="tablist" aria-label={say("title")} ref={list} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`lab-${name}`}
          aria-controls="lab-side"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => change(showTab(name))}
        >
          {say(`tab_${name}`)}
        </button>
      ))}
    </div>
  );
}

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

/** Chooses the layout, and enlarges the type on a projector. */
function useSize() {
  const host = /** @type {HTMLElement} */ (useContext(RootContext)?.host);
  const measure = () => [host.offsetWidth, host.offsetHeight];
  const [[width, height], setSize] = useState(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize(measure));
    observer.observe(host);
    return () => observer.disconnect();
  }, []);
  const isWide = width >= 640 && height >= 520 && width >= height;
  const isSpacious = isWide ? width >= 1000 : width >= 700 && height >= 520;
  const smallestType = width < 360 || (isWide && width < 860) ? 13.5 : 15;
  const type = Math.max(smallestType, Math.min(width / 84, height / 52));
  const classes = [isWide && "lab-wide", isSpacious && "lab-spacious", width < 440 && "lab-narrow"];
  return { type, classes: classes.filter(Boolean).join(" ") };
}
