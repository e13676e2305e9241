// Each player's own keys. They go by their place, so they lie together on any layout.

/** @type {Record<string, {seat: number, step?: number[]}>} A key with no step picks. */
export const KEYS = {
  KeyW: { seat: 0, step: [-1, 0] },
  KeyA: { seat: 0, step: [0, -1] },
  KeyS: { seat: 0, step: [1, 0] },
  KeyD: { seat: 0, step: [0, 1] },
  Space: { seat: 0 },
  ArrowUp: { seat: 1, step: [-1, 0] },
  ArrowLeft: { seat: 1, step: [0, -1] },
  ArrowDown: { seat: 1, step: [1, 0] },
  ArrowRight: { seat: 1, step: [0, 1] },
  Enter: { seat: 1 },
  NumpadEnter: { seat: 1 },
};

/**
 * @param {import("./match.js").Match} duel
 * @param {(typeof KEYS)[string]} key
 * @param {boolean} isRepeat
 */
export function pressKey(duel, { seat, step }, isRepeat) {
  const { cursor } = duel.seats[seat];
  if (step) duel.moveCursor(seat, step);
  else if (isRepeat) return;
  else if (duel.state.phase === "over") duel.setReady(seat);
  else if (duel.state.phase === "paused") duel.tellReferee("resume");
  else if (cursor) duel.pick(seat, cursor);
  else duel.moveCursor(seat, [0, 0]);
}
