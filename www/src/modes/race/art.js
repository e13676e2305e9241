import { useMemo } from "preact/hooks";
import { chooseFaces } from "../../ui/art/sets.js";
import { boardNames } from "../../ui/board/names.js";

/**
 * Each round has pictures of its own, and not those of the game that waits behind the match.
 * @param {import("../../shell/app/view.js").View} view
 * @param {number} hash Of the round's first board.
 */
export function useArt({ look, words }, hash) {
  const { fixedFaces } = look;
  const faces = useMemo(() => fixedFaces && chooseFaces(fixedFaces, hash), [fixedFaces, hash]);
  return { look: { ...look, faces }, names: useMemo(() => boardNames(words, faces), [words, faces]) };
}
