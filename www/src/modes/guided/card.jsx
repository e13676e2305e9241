import { useEffect } from "preact/hooks";
import Result from "../../screens/results/result.jsx";
import { openLevel } from "../journey/levels.js";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function GuidedCard(props) {
  const { view } = props;
  // So that the first level does not open on blank tiles.
  useEffect(() => {
    import("../../ui/art/chapters.js")
      .then(({ loadChapter }) => loadChapter(view.look.backdrop.id))
      .catch(() => {});
  }, []);
  return (
    <Result {...props} onward={{ label: view.words.say("beginJourney"), run: () => openLevel(1, props) }} />
  );
}
