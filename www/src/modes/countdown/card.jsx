import Result from "../../screens/results/result.jsx";

/** @param {import("../mode.js").CardProps} props */
export default function CountdownCard(props) {
  const { view, actions, offers } = props;
  const { result, state } = view.game;
  const say = view.words.from("countdown");
  const wins = view.progress.top[result?.record ?? ""] ?? [];
  const place =
    1 + wins.findIndex(({ time_ms, score }) => time_ms === state.elapsed_ms && score === state.score);
  const topTen = { label: say("topTen"), run: () => actions.show("topTen", { first: result?.record }) };
  return (
    <Result {...props} offers={[topTen, ...offers]}>
      {place > 0 && <p class="prize">{say("place", { place })}</p>}
    </Result>
  );
}
