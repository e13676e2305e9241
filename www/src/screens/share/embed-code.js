// Code that puts a game in another page.
import { links, linkTo } from "../../shell/links.js";

/** @param {string} text */
const quoted = (text) =>
  `"${text.replace(/[&"<>]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`))}"`;

/** @param {[string, string][]} attributes */
export function snippetCode(attributes) {
  // The end tag is split so that this script can itself be inlined in a page.
  const script = `<script src=${quoted(links.page.replace(/[^/]*$/, "embed.js"))}></${"script"}>`;
  const written = attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  return `${script}\n<lianliankan-game${written}></lianliankan-game>`;
}

/**
 * @param {[string, string][]} parameters
 * @param {string} title
 */
export function iframeCode(parameters, title) {
  const size = 'width="100%" height="680" allow="web-share; clipboard-write"';
  return `<iframe src=${quoted(linkTo(parameters))} title=${quoted(title)} ${size}></iframe>`;
}
