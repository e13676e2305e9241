// The button that leaves the lab.
import { linkTo, parametersOf } from "../shell/links.js";
import { IconButton } from "../ui/buttons.jsx";
import { showTab } from "./state.js";

/** A locked exercise has none, except for a teacher who is trying their own link. @param {{lab: import("./view.js").Lab}} props */
export function WayOut({ lab: { state, say, change, actions, isLocked } }) {
  if (!isLocked) return <IconButton label={say("close")} icon="previous" onClick={actions.back} />;
  if (!state.isTeacher || !parametersOf(location).has("assignment")) return null;
  const leave = () => {
    change(showTab("teacher"));
    location.assign(linkTo([["lab", ""]]));
  };
  return <IconButton label={say("leave_link")} icon="previous" onClick={leave} />;
}
