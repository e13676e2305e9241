// Brings the traveller into view on the map, on foot if there is a chapter to leave.

const STEP_MS = 220;
const CROSSING_MS = 1100;

/**
 * It stands at `goal`. With `stops` to pass on the way, it is seen to walk there and the map follows.
 * @param {HTMLElement} traveller
 * @param {HTMLElement} goal
 * @param {HTMLElement[]} stops
 * @returns {() => void} Ends the walk.
 */
export function walk(traveller, goal, stops) {
  const scroller = /** @type {HTMLElement} */ (goal.closest(".layer"));
  // `scrollIntoView` would scroll the host page too.
  const follow = () => {
    const [seen, frame] = [traveller, scroller].map((part) => part.getBoundingClientRect());
    scroller.scrollTop += seen.top - frame.top - 0.42 * frame.height;
  };
  follow();
  if (stops.length === 0) return () => {};

  const end = goal.getBoundingClientRect();
  const duration = STEP_MS * stops.length + CROSSING_MS;
  const steps = stops.map((stop, index) => {
    const { x, y } = stop.getBoundingClientRect();
    return { transform: `translate(${x - end.x}px, ${y - end.y}px)`, offset: (STEP_MS * index) / duration };
  });
  const walking = traveller.animate([...steps, { transform: "none" }], duration);
  const step = () => {
    if (walking.playState !== "running") return;
    follow();
    requestAnimationFrame(step);
  };
  step();
  const stop = () => walking.finish();
  for (const type of ["pointerdown", "wheel", "keydown"])
    scroller.addEventListener(type, stop, { once: true });
  return stop;
}
