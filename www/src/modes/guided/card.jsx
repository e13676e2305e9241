import Result from "../../screens/results/result.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function GuidedCard(props) {
  const { view, actions } = props;
  return (
    <Result
      {...props}
      onward={{ label: view.words.say("beginJourney"), run: () => actions.show("level", { level: 1 }) }}
    />
  );
}
