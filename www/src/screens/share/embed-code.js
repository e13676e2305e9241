// Code that puts a game in another page.
import { links, linkTo } from "../../shell/links.js";

/** @param {string} text */
const quoted = (text) =>
  `"${text.replace(/[&"<>]/g, (mark) => (mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`))}"`;

/**
 * `embed.js` is the heavier, but another site may load it from any host.
 * @param {[string, string][]} attributes
 * @param {"element.js" | "embed.js"} file
 */
export function snippetCode(attributes, file) {
  const type = file === "element.js" ? ' type="module"' : "";
  // The end tag is split so that this script can itself be inlined in a page.
  const script = `<script${type} src=${quoted(links.page.replace(/[^/]*$/, file))}></${"script"}>`;
  const written = attributes.map(([name, value]) => ` ${name}=${quoted(value)}`).join("");
  return `${script}\n<lianliankan-game${written}></lianliankan-game>`;
}

/**
 * @param {[string, string][]} parameters
 * @param {string} title
 */
export function iframeCode(parameters, title) {
  const size = 'width="100%" height="680" allow="web-share; clipboard-write; fullscreen"';
  return `<iframe src=${quoted(linkTo(parameters))} title=${quoted(title)} ${size}></iframe>`;
}
