// The <meta> tags by which the maker turns lianliankan.html into one activity.

/** Holds the parameters that the page opens on, as a link's fragment would. */
export const LINK_META = "lianliankan-link";
/** Marks a page that reports to a course site. */
export const SCORM_META = "lianliankan-scorm";

/** @param {string} name */
export const metaOf = (name) =>
  document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? undefined;

/** What this page was published with, if it was. */
export function ownLink() {
  const link = metaOf(LINK_META);
  return link === undefined ? undefined : new URLSearchParams(link);
}
