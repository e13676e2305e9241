// A class's room, as its teacher, a pupil or a projector sees it.
import { useStyles } from "../../ui/hooks.js";
import { useElement } from "../place.js";
import styles from "./class.css";
import { ProjectorScreen } from "./projector.jsx";
import { PupilScreen } from "./pupil.jsx";
import { TeacherScreen } from "./teacher.jsx";

/** @param {import("../screen.jsx").RoomProps} props */
export default function ClassScreen(props) {
  useStyles(styles);
  const isProjector = useElement()._page.link.has("projector");
  const Screen = props.room.isHost ? TeacherScreen : isProjector ? ProjectorScreen : PupilScreen;
  return <Screen {...props} />;
}
