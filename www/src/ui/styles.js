/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** What each root has been given. @type {WeakMap<Document | ShadowRoot, Set<string>>} */
const added = new WeakMap();

/**
 * Constructed sheets pass a content security policy that forbids inline styles.
 * @param {Document | ShadowRoot} root
 * @param {string} css
 */
export function addStyles(root, css) {
  const known = added.get(root) ?? new Set();
  if (known.has(css)) return;
  added.set(root, known.add(css));
  if (!root.adoptedStyleSheets)
    return ("head" in root ? root.head : root).append(
      Object.assign(document.createElement("style"), { textContent: css }),
    );
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
