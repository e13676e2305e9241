import Result from "../../screens/results/result.jsx";
import { openLevel } from "../journey/levels.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function GuidedCard(props) {
  const { view } = props;
  return (
    <Result {...props} onward={{ label: view.words.say("beginJourney"), run: () => openLevel(1, props) }} />
  );
}
