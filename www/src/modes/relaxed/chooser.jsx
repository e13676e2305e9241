import { BoardForm } from "../../screens/new-game/board-form.jsx";
import { relaxedContext } from "../sessions.js";

/** @param {import("../../shell/app/view.js").ScreenProps} props */
export default function RelaxedChooser(props) {
  return <BoardForm {...props} slot="relaxed" contextFor={relaxedContext} />;
}
