// What fits in a link and in a QR code.
import qrcode from "qrcode-generator";

/** Chat apps and course sites' editors cut longer ones short. */
export const LONGEST_LINK = 8000;
/** Google Classroom refuses a link of little more. */
export const LONGEST_SAFE_LINK = 2000;
/** A code of version 30, 137 squares wide. The standard goes further, but the back row could not scan it. */
export const LONGEST_QR = 1732;
/** The white border that scanners need, in squares. */
const MARGIN = 4;

/**
 * The width of a link's code, and an SVG path of its dark squares. There is none if the link is too long.
 * @param {string} link In ASCII, as `URL` writes it.
 */
export function qrPicture(link) {
  if (link.length > LONGEST_QR) return undefined;
  // A screen does not smudge, so the least error correction gives the largest squares.
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  const places = [...Array(code.getModuleCount()).keys()];
  const squares = places.flatMap((row) =>
    places.filter((col) => code.isDark(row, col)).map((col) => `M${col + MARGIN} ${row + MARGIN}h1v1h-1z`),
  );
  return { size: places.length + 2 * MARGIN, path: squares.join("") };
}
