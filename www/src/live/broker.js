// Which broker a page uses. A link never names one.
import { withDeadline } from "../engine/on-demand.js";
import { links } from "../shell/links.js";

/**
 * @typedef {object} Broker
 * @property {string} url
 * @property {string} [username]
 * @property {string} [password]
 * @property {string} [site] The page's address for other devices, where its own works only on this one.
 */

/**
 * The broker that an element's attribute names, as an address or as the JSON of live.json; or else that of live.json.
 * There is none if neither names one. It rejects if the site cannot be reached.
 * @param {string | null} attribute
 */
export async function findBroker(attribute) {
  if (attribute) {
    const isJson = attribute.trimStart().startsWith("{");
    return readBroker(isJson ? attribute : JSON.stringify({ broker: attribute }), document.baseURI);
  }
  if (!/^https?:/.test(links.page)) return undefined;
  const address = new URL("live.json", links.page).href;
  const response = await withDeadline(fetch(address, { cache: "no-cache" })).catch((error) => {
    // Another origin's refusal cannot be told from its absence.
    if (address.startsWith(`${location.origin}/`)) throw error;
  });
  if (response && response.status >= 500) throw new Error(`live.json: HTTP ${response.status}`);
  return response?.ok ? readBroker(await response.text(), address) : undefined;
}

/**
 * @param {string} json
 * @param {string} base For a relative address.
 * @returns {Broker | undefined}
 */
export function readBroker(json, base) {
  try {
    const { broker, username, password, site } = JSON.parse(json);
    const url = new URL(broker.trim(), base).href.replace(/^http/, "ws");
    const text = (/** @type {unknown} */ value) => (value ? String(value) : undefined);
    const isUsable = broker.trim() && /^wss?:/.test(url);
    return isUsable
      ? { url, username: text(username), password: text(password), site: text(site) }
      : undefined;
  } catch {
    // A host may answer for a missing file with a page of its own.
    return undefined;
  }
}
