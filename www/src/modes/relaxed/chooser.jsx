import { BoardForm } from "../../new-game/board-form.jsx";
import { relaxedContext } from "../sessions.js";

/** @param {import("../../app/view.js").ScreenProps} props */
export default function RelaxedChooser(props) {
  return <BoardForm {...props} slot="relaxed" contextFor={relaxedContext} />;
}
