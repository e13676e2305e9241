/** What each sign of a level's shape is drawn as. */
const CELLS = { o: "tiles", "#": "stones", "*": "ice" };

/** A level's board, small. @param {{rows: string[]}} props */
export function Shape({ rows }) {
  /** @param {string} sign */
  const squares = (sign) =>
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === sign ? `M${x} ${y}h.82v.82h-.82z` : "")))
      .join("");
  return (
    <svg class="shape" viewBox={`0 0 ${rows[0].length - 0.18} ${rows.length - 0.18}`} aria-hidden="true">
      {Object.entries(CELLS).map(([sign, name]) => (
        <path key={name} class={`shape-${name}`} d={squares(sign)} />
      ))}
    </svg>
  );
}
