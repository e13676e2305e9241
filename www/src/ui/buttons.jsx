import { GlyphButton } from "./button.jsx";
import { ICONS } from "./icons.jsx";

export { Button } from "./button.jsx";

/**
 * A round button, unless it is given a class.
 * @param {import("./button.jsx").GlyphButtonProps & {icon: import("./icons.jsx").IconName}} props
 */
export const IconButton = ({ icon, ...props }) => <GlyphButton path={ICONS[icon]} {...props} />;

/** An icon with its name. @param {Parameters<typeof IconButton>[0] & {text: string}} props */
export const Tool = (props) => <IconButton class="tool" {...props} />;
