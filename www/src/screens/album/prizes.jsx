// A prize that has just been unlocked, or the way to the next.
import { useEffect, useState } from "preact/hooks";
import { EDGES } from "../../ui/art/edges.js";
import { FaceTile } from "../../ui/art/face.jsx";
import { loadSet } from "../../ui/art/sets.js";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import styles from "./prizes.css";

/** @typedef {import("../../engine/progress.js").Prize} Prize */
/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** @type {(prize: Prize, words: Props["view"]["words"]) => string} */
export function prizeName({ setting, id }, words) {
  const [say, key] = [words.from("album"), `edge_${id}`];
  return setting === "edge" && say.has(key) ? say(key) : words.name("set", id);
}

/** @type {(prize: Prize, words: Props["view"]["words"]) => string} */
export const stillLacking = ({ coin, lacking }, words) =>
  words.from("album")(coin === "stars" ? "lacking" : "lackingDays", { count: lacking });

/** @param {Props & {prize: Prize, label: string}} props */
export function UseButton({ prize, label, view: { words, settings }, actions }) {
  const change =
    prize.setting === "edge"
      ? { edge: prize.id }
      : { pictures: prize.id, tiles: /** @type {const} */ ("pictures") };
  const isInUse = Object.entries(change).every(([name, value]) => Object(settings)[name] === value);
  const text = isInUse ? words.from("album")("inUse") : label;
  return (
    <Button
      class={isInUse ? "chip primary" : "chip"}
      aria-label={`${text} · ${prizeName(prize, words)}`}
      onClick={() => actions.changeSettings(change)}
    >
      {text}
    </Button>
  );
}

/** Some tiles as they look with a prize. @param {{prize: Prize, count: number, size: number, view: Props["view"]}} props */
export function Sample({ prize, count, size, view }) {
  useStyles(styles);
  const [faces, setFaces] = useState(/** @type {import("../../ui/art/sets.js").Face[]} */ ([]));
  const [set, edge] = prize.setting === "edge" ? ["animals", EDGES[prize.id]] : [prize.id, view.look.edge];
  // The words beside them say as much, if the pictures cannot be had.
  useEffect(() => void loadSet(set).then(setFaces, () => {}), [set]);
  return (
    <span class="sample-tiles" style={{ minWidth: size, minHeight: size }}>
      {faces.slice(0, count).map((face) => (
        <FaceTile key={face.id} {...{ face, size, edge }} />
      ))}
    </span>
  );
}

/** @param {Props & {coin: Prize["coin"], gained?: number}} props The bar grows by what was `gained`. */
export function NextPrize({ coin, gained = 0, view }) {
  useStyles(styles);
  const next = view.progress.next_prizes.find(({ prize }) => prize.coin === coin);
  if (!next) return null;
  const { prize, from } = next;
  /** @param {number} lacking */
  const share = (lacking) => `${100 * Math.max(0, 1 - lacking / (prize.price - from))}%`;
  return (
    <div class="next-prize">
      <div>
        <p>
          <b>{prizeName(prize, view.words)}</b>
          {stillLacking(prize, view.words)}
        </p>
        <div
          class="toward"
          style={{ "--now": share(prize.lacking), "--before": share(prize.lacking + gained) }}
        />
      </div>
      <Sample {...{ prize, view }} count={1} size={42} />
    </div>
  );
}

/** For the card of a win. @param {Parameters<typeof NextPrize>[0]} props */
export function Prizes(props) {
  useStyles(styles);
  const { view } = props;
  const prize = view.progress.prizes.find(({ id }) => id === view.context.gains?.prize);
  if (!prize) return <NextPrize {...props} />;
  const say = view.words.from("album");
  return (
    <div class="unlocked">
      <b>{say("unlocked", { prize: prizeName(prize, view.words) })}</b>
      <Sample {...{ prize, view }} count={5} size={42} />
      <UseButton {...props} prize={prize} label={say("useNow")} />
    </div>
  );
}
