/**
 * Where each quarter of the board is pulled: top left, top right, bottom left, bottom right.
 * @type {Record<string, string>}
 */
const PULLS = {
  down: "S S S S",
  up: "N N N N",
  left: "W W W W",
  right: "E E E E",
  "split-vertical": "N N S S",
  "split-horizontal": "W E W E",
  "center-vertical": "S S N N",
  "center-horizontal": "E W E W",
  "shear-vertical": "S N S N",
  "shear-horizontal": "W W E E",
  outward: "NW NE SW SE",
  inward: "SE SW NE NW",
};
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** Lets a style sheet move a quarter the way that it is pulled. */
const pullStyle = (pull = "") => ({
  "--across": Number(pull.includes("E")) - Number(pull.includes("W")),
  "--down": Number(pull.includes("S")) - Number(pull.includes("N")),
});

/** @param {{gravity: string}} props */
export function GravityPicture({ gravity }) {
  const pulls = PULLS[gravity]?.split(" ");
  return (
    <svg class="pull" viewBox="0 0 36 36" aria-hidden="true">
      {[0, 1, 2, 3].map((quarter) => (
        <g key={quarter} transform={`translate(${quarter % 2 ? 27 : 9} ${quarter > 1 ? 27 : 9})`}>
          <g class="slides" style={pullStyle(pulls?.[quarter])}>
            <rect x={-8} y={-8} width={16} height={16} rx={4} />
            <path
              d={pulls ? "M0 4.5v-9M-4-.5l4-4 4 4" : "M0 0v.1"}
              transform={`rotate(${45 * COMPASS.indexOf(pulls?.[quarter] ?? "N")})`}
            />
          </g>
        </g>
      ))}
    </svg>
  );
}
