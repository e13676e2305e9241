// Keeps the whole board in view inside a course's page. Moodle's frame starts a third of the way down a
// laptop's screen and runs past its foot, and on a phone a drawer's tab floats over its edge.

/** A floating thing wider than this is a panel that the student has opened, and can close. */
const WIDEST_TAB = 80;
/** Below this, scrolling is better than smaller tiles. */
const LEAST_HEIGHT = 340;
/** The height follows a scrolling page only once that has come to rest. */
const SETTLING_MS = 150;
/** For this long, a frame that moves is being moved by its page, and not by a student at the scroll bar. */
const LOADING_MS = 4000;

/** @param {HTMLElement} main Fixed to the frame's edges. */
export function fitInCourse(main) {
  if (window === parent) return;
  // There is none under a page of another origin.
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  const host = frame?.ownerDocument.defaultView;
  let mayScroll = true;
  setTimeout(() => (mayScroll = false), LOADING_MS);
  for (const page of [window, host])
    for (const type of ["pointerdown", "keydown", "wheel"])
      page?.addEventListener(type, () => (mayScroll = false), true);

  // The browser tells how much of the frame can be seen, whether the page has moved it, resized it or cut it off.
  const gauge = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "gauge" }),
  );
  let timer = 0;
  const threshold = Array.from({ length: 201 }, (_, step) => step / 200);
  const observer = new IntersectionObserver(
    (entries) => {
      const { bottom } = entries[entries.length - 1].intersectionRect;
      const fit = () => {
        main.style.height = `min(100%, ${Math.max(bottom, LEAST_HEIGHT)}px)`;
        if (frame && host) keepClear(main, frame, host, mayScroll);
      };
      clearTimeout(timer);
      timer = setTimeout(fit, mayScroll ? 0 : SETTLING_MS);
    },
    { threshold },
  );
  const measure = () => {
    observer.unobserve(gauge);
    observer.observe(gauge);
  };
  measure();
  for (const page of [window, host]) page?.addEventListener("resize", measure);
}

/**
 * Keeps the game from under what floats over the course's page.
 * @param {HTMLElement} main
 * @param {HTMLElement} frame
 * @param {Window} host
 * @param {boolean} mayScroll
 */
function keepClear(main, frame, host, mayScroll) {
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
