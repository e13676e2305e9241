// Keeps the whole board in view inside a course's page. Moodle's frame starts a third of the way down a
// laptop's screen and runs past its foot, and on a phone a drawer's tab floats over its edge.

/** A floating thing wider than this is a panel that the student has opened, and can close. */
const WIDEST_TAB = 80;
/** Below this, scrolling is better than smaller tiles. */
const LEAST_HEIGHT = 420;

/** @param {HTMLElement} main Fixed to the frame's edges. */
export function fitInCourse(main) {
  // There is none in a window of its own, or under a page of another origin.
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  const host = frame?.ownerDocument.defaultView;
  if (!frame || !host) return;
  let mayScroll = true;
  const fit = () => {
    const floating = floatingBoxes(host, frame);
    const isHeader = (/** @type {DOMRect} */ box) =>
      box.top <= 0 && box.width > host.innerWidth / 2 && box.bottom < host.innerHeight / 4;
    const header = Math.max(0, ...floating.filter(isHeader).map((box) => box.bottom));
    main.style.maxHeight = `${Math.max(host.innerHeight - header, LEAST_HEIGHT)}px`;
    frame.style.scrollMarginTop = `${header}px`;
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    if (mayScroll && (top < header || bottom > host.innerHeight)) frame.scrollIntoView();

    const tabs = floating.filter((box) => box.width <= WIDEST_TAB && box.bottom > header);
    const margin = (/** @type {number[]} */ overlaps) =>
      `${Math.max(0, ...overlaps.filter((overlap) => overlap <= WIDEST_TAB))}px`;
    main.style.setProperty("--covered-left", margin(tabs.map((box) => box.right - left)));
    main.style.setProperty("--covered-right", margin(tabs.map((box) => right - box.left)));
  };
  fit();
  // Moodle sizes its frame after the package has loaded.
  addEventListener("resize", fit);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (mayScroll = false), true);
}

/**
 * The boxes of whatever stays put on the course's page while it scrolls.
 * @param {Window} host
 * @param {Element} frame
 */
function floatingBoxes(host, frame) {
  return [...host.document.body.querySelectorAll("*")]
    .filter((element) => {
      const { position, visibility } = host.getComputedStyle(element);
      return position === "fixed" && visibility === "visible" && !element.contains(frame);
    })
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.width > 0 && box.height > 0 && box.right > 0 && box.left < host.innerWidth);
}
