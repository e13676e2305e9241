// Reads the two halves of a match, whose games the element does not give out.
import { expect } from "./game.js";

const NAMES = ["Blue", "Red"];

export const half = (game, seat) => game.element.getByRole("group", { name: NAMES[seat], exact: true });
export const expectPhase = (game, phase) =>
  expect(game.element.locator(".duel")).toHaveAttribute("data-phase", phase);

/** What each cell of a half shows, as a screen reader hears it, and where it is on the screen. */
export const cellsOf = (game, seat) =>
  half(game, seat)
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          const face = cell.matches(".tile") ? cell.ariaLabel.split(/[,，]/)[0] : "";
          return { face, x: x + width / 2, y: y + height / 2 };
        }),
      ),
    );

/** A legal move on a half, worked out from what it shows. */
export async function moveOn(game, seat, kindOf = (face) => face) {
  const cells = await cellsOf(game, seat);
  const kinds = ["", ...new Set(cells.flat().flatMap(({ face }) => (face ? kindOf(face) : [])))];
  const board = cells.map((row) => row.map(({ face }) => (face ? kinds.indexOf(kindOf(face)) : 0)));
  const [r1, c1, r2, c2] = await game.page.evaluate(
    (board) => Lianliankan.ready.then(() => Lianliankan.moves(Lianliankan.new_game({ board }))[0]),
    board,
  );
  return [
    { ...cells[r1][c1], row: r1, col: c1 },
    { ...cells[r2][c2], row: r2, col: c2 },
  ];
}
