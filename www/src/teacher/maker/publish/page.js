// The single file and the SCORM zip: the game in one page, with a link's parameters written into it.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fault } from "../../../game/store/storage.js";
import { unpack } from "../../../modes/pairs/activity.js";
import { hasPart } from "../../../modes/pairs/sides.js";
import { LINK_META, SCORM_META } from "../../../shell/entries/meta.js";

const MOST_PAGE_BYTES = 40_000_000;

/**
 * Fit for HTML and XML, in text and in quoted attributes.
 * @param {string} text
 */
const escapeMarkup = (text) =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

/**
 * @param {string} game The text of lianliankan.html.
 * @param {URLSearchParams} link
 * @param {string} title
 */
export function writePage(game, link, title, isForCourse = false) {
  const tags = [
    `<title>${escapeMarkup(title)}</title>`,
    `<meta name="${LINK_META}" content="${escapeMarkup(String(link))}">`,
    isForCourse ? `<meta name="${SCORM_META}" content="1.2">` : "",
  ];
  // By a function, so that `$&` in a title is not taken for a pattern.
  return withoutUnused(game, link).replace(/<title>.*?<\/title>/s, () => tags.join("\n"));
}

/**
 * Leaves out the maker and the other modes, and the lab, the pictures, the study step and the formulas unless the
 * activity shows them. The build says in `data-for` which of these need a part.
 * @param {string} game
 * @param {URLSearchParams} link
 */
function withoutUnused(game, link) {
  const packed = link.get("activity");
  const activity = packed === null ? undefined : unpack(packed);
  const used = [
    link.has("lab") && "lab",
    !activity && "pictures",
    activity?.study && "study",
    activity && hasPart(activity.pairs, "tex") && "formulas",
  ];
  return game.replace(/<script [^<>]*data-for="([^"]*)">[^<]*<\/script>\s*/g, (part, users) =>
    users.split(" ").some((/** @type {string} */ user) => used.includes(user)) ? part : "",
  );
}

/**
 * @param {string} game
 * @param {URLSearchParams} link
 * @param {string} title
 */
export function writeScorm(game, link, title) {
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lianliankan" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="puzzle" identifierref="game" isvisible="true"><title>${escapeMarkup(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
  return zipSync({
    "imsmanifest.xml": strToU8(manifest),
    "index.html": strToU8(writePage(game, link, title, true)),
  });
}

/**
 * The parameters in a page that the maker wrote. The page is never run.
 * @param {string} page
 */
export function linkInPage(page) {
  const head = page.split(/<script|<body/, 1)[0];
  const content = new RegExp(`<meta name="${LINK_META}" content="([^"]*)"`).exec(head)?.[1];
  return content === undefined ? undefined : new URLSearchParams(content.replace(/&#38;|&amp;/g, "&"));
}

/** @param {Uint8Array} zip */
export function linkInZip(zip) {
  const { "index.html": page } = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (name === "index.html" && originalSize > MOST_PAGE_BYTES) throw fault("file_too_large");
      return name === "index.html";
    },
  });
  return page && linkInPage(strFromU8(page));
}

/**
 * A title as the name of a file on any system.
 * @param {string} title
 */
export const fileName = (title) =>
  [...title.replace(/[\p{Cc}\\/:*?"<>|\s]+/gu, " ")]
    .slice(0, 60)
    .join("")
    .replace(/^[. ]+|[. ]+$/g, "") || "lianliankan";
