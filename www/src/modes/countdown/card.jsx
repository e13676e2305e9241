import Result from "../../screens/results/result.jsx";

/** @param {import("../../shell/app/view.js").ViewProps} props */
export default function CountdownCard(props) {
  const { view, actions } = props;
  const { result } = view.game;
  const say = view.words.from("countdown");
  const place = view.context.gains?.place;
  const topTen = { label: say("topTen"), run: () => actions.show("topTen", { first: result?.record }) };
  return (
    <Result {...props} offers={[topTen]}>
      {place && <p class="prize">{say("place", { place })}</p>}
    </Result>
  );
}
