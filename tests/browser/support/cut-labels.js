/**
 * Runs in the page. Makes each word of the interface longer by a share, and gives the labels that are then clipped or
 * spill out of their buttons. It puts the words back.
 */
export function cutLabels(share) {
  const root = document.querySelector("lianliankan-game").shadowRoot;
  const notLabels =
    "style, svg, textarea, option, [role=grid], [inert], [translate=no], .spoken, .lianliankan-paper";
  const labels = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const { data, parentElement } = walker.currentNode;
    const isShown = parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (/\p{L}{2}/u.test(data) && isShown && !parentElement.closest(notLabels))
      labels.push([walker.currentNode, data]);
  }
  for (const [node, text] of labels)
    node.data = text.replace(/\p{L}+/gu, (word) => word + word.slice(0, Math.round(word.length * share)));

  const isCut = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A font's box is taller than its letters, and often than its line.
    const slack = { X: 1, Y: Number.parseFloat(getComputedStyle(node.parentElement).fontSize) / 3 };
    const scrolls = {};
    for (let part = node.parentElement; part; part = part.parentElement) {
      const [style, box] = [getComputedStyle(part), part.getBoundingClientRect()];
      // It is for screen readers alone.
      if (box.width <= 1 && style.overflowX !== "visible") return false;
      const beyond = {
        X: Math.max(box.left - text.left, text.right - box.right),
        Y: Math.max(box.top - text.top, text.bottom - box.bottom),
      };
      for (const axis of ["X", "Y"]) {
        const overflow = style[`overflow${axis}`];
        // Only a table may be scrolled sideways.
        scrolls[axis] ||=
          /auto|scroll/.test(overflow) && (axis === "Y" || part.querySelector(":scope > table"));
        const bounds = overflow !== "visible" || part.matches("button, .choices span");
        if (bounds && !scrolls[axis] && beyond[axis] > slack[axis]) return true;
      }
    }
    return false;
  };
  const cut = labels.filter(([node]) => isCut(node));
  for (const [node, text] of labels) node.data = text;
  return cut.map(([, text]) => text);
}
