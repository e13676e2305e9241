// The second load: what every screen shares, and the guided first board does without.
import bars from "../../screens/play/bars.css";
import card from "../../screens/play/card.css";
import gauges from "../../screens/play/gauges.css";
import controls from "../../ui/controls.css";

export { modeOf, preloadViews, titleOf } from "../../modes/modes.js";
export { Card } from "../../screens/play/card.jsx";
export { Gauges } from "../../screens/play/gauges.jsx";
export { Mascot } from "../../screens/play/mascot.jsx";
export { statusMessage } from "../../screens/play/status.jsx";
export { Below } from "../../screens/play/tools.jsx";

export const styles = controls + bars + gauges + card;
