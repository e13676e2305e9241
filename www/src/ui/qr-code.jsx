import { useMemo } from "preact/hooks";
import { qrPicture } from "./qr.js";

/**
 * Black on white in any theme, as scanners expect. It is as wide as the class `qr` makes it.
 * @param {{link: string, label: string}} props A link longer than `LONGEST_QR` shows nothing.
 */
export function QrCode({ link, label }) {
  const code = useMemo(() => qrPicture(link), [link]);
  return code ? (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  ) : null;
}
