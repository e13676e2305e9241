// Links to the stand-alone page: writing them, and reading them back.

/**
 * Where the stand-alone page is. An embedding script points this at its own folder. A packaged form has no
 * embed.js beside it.
 */
export const links = { page: (globalThis.location?.href ?? "").replace(/[?#].*/, ""), hasEmbedScript: true };

/**
 * Parameters go in the fragment, which has no length limit and never reaches the server.
 * Some chats take `_` for emphasis and drop it, so after the host it is escaped.
 * @param {[string, string][]} parameters
 */
export function linkTo(parameters) {
  const address = `${links.page}#${new URLSearchParams(parameters)}`;
  return address.replace(/(^[^/]*\/\/[^/]*)|_/g, (_, origin) => origin ?? "%5F");
}

/**
 * The query's parameters and the fragment's. Chat apps add theirs with `?` or `&`, anywhere.
 * @param {{search: string, hash: string}} address
 */
export function parametersOf({ search, hash }) {
  return new URLSearchParams(`${hash.slice(1)}&${search.slice(1)}`.replace(/[?#](?=[\w-]+(=|$))/g, "&"));
}

/** Whether links to the page would be of no use on another computer. */
export const isLocalOnly = () => /^(file:|\w+:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(links.page);
