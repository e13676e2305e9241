import { useLayoutEffect, useReducer, useState } from "preact/hooks";

/**
 * A side of the room, which lasts as long as the view and draws it again when it changes.
 * @template {{close(): void}} Side
 * @param {(onChange: () => void) => Side} open
 */
export function useSide(open) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const [side] = useState(() => open(() => redraw(undefined)));
  useLayoutEffect(() => () => side.close(), []);
  return side;
}
