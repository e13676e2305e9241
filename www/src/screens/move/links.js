// Which progress fits a link, and which a QR code.
import { packProgress } from "../../game/store/progress-link.js";
import { linkTo } from "../../shell/links.js";
import { LONGEST_LINK, LONGEST_QR } from "../../ui/qr.js";

/** One phone reads a denser code from another's screen only with patience. */
const EASY_QR = 1000;

/**
 * Best times and scores are left out of either where they would make it too long. There is no `code` if it still is.
 * @param {{store: import("../../game/store/store.js").Store}} controller
 */
export function progressLinks(controller) {
  const texts = packProgress(controller);
  const [whole, brief] = [texts.whole, texts.brief].map((text) => linkTo([["progress", text]]));
  const link = whole.length <= LONGEST_LINK ? whole : brief;
  const code = whole.length <= EASY_QR ? whole : brief.length <= LONGEST_QR ? brief : undefined;
  return { link, code, whole };
}
