import { ICONS } from "../ui/icons.jsx";
import { svg } from "./dom.js";

/** @param {string} d */
export const pathIcon = (d) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/** @param {import("../ui/icons.jsx").IconName} name */
export const icon = (name) => pathIcon(ICONS[name]);
