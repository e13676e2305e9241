// The faces that suit each chapter of the Journey. They are borrowed from the sets.
import chapters from "./chapters.json";
import { loadSet, SETS } from "./sets.js";

/** The last has the faces that only chapters show. @type {import("./sets.js").SetInfo[]} */
export const LENDERS = [...SETS, { id: "journey", load: () => import("./sets/journey.json") }];

/** @param {string} id That of its backdrop. */
export async function loadChapter(id) {
  const places = chapters[/** @type {keyof typeof chapters} */ (id)].split(" ");
  const sets = new Set(places.map((place) => place.split("/")[0]));
  const faces = (await Promise.all([...sets].map((set) => loadSet(set, LENDERS)))).flat();
  return places.flatMap((place) => faces.filter(({ set, id }) => `${set}/${id}` === place));
}
