import { FaceTile } from "../../ui/art/face.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import styles from "./targets.css";

/** A picture of each thing that is wanted, with how many to go. @param {{view: import("../../shell/app/view.js").View}} props */
export default function Targets({ view: { game, clock, words, look, names } }) {
  useStyles(styles);
  const { type, done, total, kinds } = game.goal;
  const tiles = game.state.board.flat();
  const wanted = Array.from({ length: kinds }, (_, index) => {
    const face = look.faces?.[index];
    const count = tiles.filter((kind) => kind === index + 1).length;
    return {
      picture: face ? <FaceTile face={face} size={28} /> : <span class="token">{index + 1}</span>,
      label: words.say("lit", { face: names.kind(index + 1), count }),
      count,
    };
  });
  const other = {
    picture: <Icon name={type === "thaw" ? "freeze" : "flame"} class={`icon token ${type}`} />,
    label: type === "clear" ? "" : words.say(`goal_${type}`, { done, total }),
    count: type === "thaw" ? total - done : done < total ? `${clock.combo}/${total}` : 0,
  };
  return (
    <div class={kinds > 2 ? "plate goal many" : "plate goal"}>
      {(type === "collect" ? wanted : [other]).map(({ picture, label, count }, place) => (
        <span key={place} class="target" role="img" aria-label={label}>
          {picture}
          {count || <Icon name="done" class="icon done" />}
        </span>
      ))}
    </div>
  );
}
