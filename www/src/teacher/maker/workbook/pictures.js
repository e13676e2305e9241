// The pictures of a workbook: those that WPS keeps in a cell, and those that lie over one.
import { find } from "./xml.js";

/** @typedef {import("@rgrove/parse-xml").XmlElement} XmlElement */
/** @typedef {import("./xml.js").Parts} Parts */

/**
 * The path of each part that another refers to, by the reference's id.
 * @param {Parts} parts
 * @param {string} path
 */
function referencesOf(parts, path) {
  const references = find(parts.root(path.replace(/[^/]*$/, "_rels/$&.rels")), "Relationship");
  /** @param {string} target */
  const resolve = (target) => new URL(target.replaceAll("\\", "/"), `zip:/${path}`).pathname.slice(1);
  const own = references.filter(({ attributes }) => attributes.TargetMode !== "External");
  return new Map(own.map(({ attributes }) => [attributes.Id, resolve(attributes.Target ?? "")]));
}

/**
 * @param {XmlElement} holder An element with a picture in it.
 * @param {Map<string, string>} references
 */
function pathIn(holder, references) {
  const attributes = Object.entries(find(holder, "pic", "blipFill", "blip")[0]?.attributes ?? {});
  return references.get(attributes.find(([name]) => name.endsWith(":embed"))?.[1] ?? "");
}

/**
 * The path of each of WPS's pictures, by the id that `=DISPIMG("ID_…",1)` gives.
 * @param {Parts} parts
 */
export function picturesInCells(parts) {
  const references = referencesOf(parts, "xl/cellimages.xml");
  return new Map(
    find(parts.root("xl/cellimages.xml"), "cellImage").map((holder) => [
      find(holder, "pic", "nvPicPr", "cNvPr")[0]?.attributes.name,
      pathIn(holder, references),
    ]),
  );
}

/**
 * Each with the cell that its middle lies over, as nearly as its corners tell.
 * @param {Parts} parts
 * @param {string} sheet Its path.
 */
export function picturesOverCells(parts, sheet) {
  const drawings = [...referencesOf(parts, sheet).values()].filter((path) => /drawing\d*\.xml$/i.test(path));
  return drawings.flatMap((drawing) => {
    const references = referencesOf(parts, drawing);
    const anchors = ["twoCellAnchor", "oneCellAnchor"].flatMap((name) => find(parts.root(drawing), name));
    return anchors.flatMap((anchor) => {
      /** @param {string} name */
      const middle = (name) => {
        const [from, to = from] = ["from", "to"].flatMap((end) => find(anchor, end, name));
        return Math.floor((Number(from?.text) + Number(to?.text)) / 2);
      };
      const path = pathIn(anchor, references);
      return path ? { line: middle("row") + 1, column: middle("col"), path } : [];
    });
  });
}
