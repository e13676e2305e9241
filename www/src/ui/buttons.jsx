import { GlyphButton } from "./button.jsx";
import { ICONS } from "./icons.jsx";

export { Button } from "./button.jsx";

/** These follow the direction of reading. */
const POINTING = ["previous", "next", "undo", "redo"];

/**
 * A round button, unless it is given a class.
 * @param {import("./button.jsx").GlyphButtonProps & {icon: import("./icons.jsx").IconName}} props
 */
export const IconButton = ({ icon, class: kind = "round", ...props }) => (
  <GlyphButton path={ICONS[icon]} class={POINTING.includes(icon) ? `${kind} points` : kind} {...props} />
);

/** An icon with its name. @param {Parameters<typeof IconButton>[0] & {text: string}} props */
export const Tool = (props) => <IconButton class="tool" {...props} />;
