/**
 * The letter on the key or, on a layout without Latin letters, the one that is in its place on a Latin one.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
}

/**
 * A host's own shortcuts would turn the page on an arrow, and cannot see that a field has the focus. So it
 * gets only the keys that lead out of the game, and chords that the game has no use for.
 * @param {KeyboardEvent} event
 */
export function keepKeyFromHost(event) {
  const isInField = /** @type {Element} */ (event.target).matches("input, textarea, select");
  const isChord = (event.ctrlKey || event.metaKey) && !isInField;
  const leadsOut = event.key === "Tab" || event.key === "Escape";
  if (event.defaultPrevented || !(isChord || leadsOut)) event.stopPropagation();
}

/**
 * Attributes that take a part of the page out of reach.
 * @param {boolean} isInert
 */
export const inertIf = (isInert) => (isInert ? { inert: true, "aria-hidden": true } : {});
