// The Journey's chapters, each a road through its own scene.
import { useLayoutEffect, useRef } from "preact/hooks";
import { journey } from "../../engine/progress.js";
import { Backdrop } from "../../ui/art/backdrop.jsx";
import { Button } from "../../ui/buttons.jsx";
import { useStyles } from "../../ui/hooks.js";
import { Icon, Stars } from "../../ui/icons.jsx";
import { Page } from "../../ui/page.jsx";
import styles from "./journey.css";
import { chapterOf } from "./levels.js";
import { Shape } from "./shape.jsx";

/** @typedef {import("../../shell/app/view.js").ViewProps} Props */

/** Where a chapter's levels stand, in percent across and down, on a tall screen and on a wide one. */
const STOPS = {
  tall: [
    [17, 13],
    [50, 16],
    [83, 20],
    [67, 48],
    [33, 50],
    [17, 80],
    [50, 84],
    [83, 82],
  ],
  wide: [
    [7, 62],
    [19, 30],
    [31, 66],
    [44, 34],
    [56, 68],
    [69, 32],
    [81, 66],
    [93, 36],
  ],
};

/** A smooth road through the stops. @param {number[][]} stops */
function road(stops) {
  /** @param {number} index */
  const at = (index) => stops[Math.min(Math.max(index, 0), stops.length - 1)];
  /** @param {number} index @param {number} toward */
  const handle = (index, toward) =>
    [0, 1].map((axis) => at(index)[axis] + (at(index + toward)[axis] - at(index - toward)[axis]) / 4);
  return `M${stops[0]}${stops
    .slice(1)
    .map((stop, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${stop}`)
    .join("")}`;
}

/** @param {Props} props */
export default function JourneyMap(props) {
  useStyles(styles);
  const { view, actions } = props;
  const { words, progress } = view;
  const { chapters, levels } = journey();
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  // `scrollIntoView` would scroll the host page too.
  useLayoutEffect(() => {
    const scroller = list.current?.closest(".layer");
    const { top = 0 } =
      list.current?.querySelector(".current")?.closest(".chapter")?.getBoundingClientRect() ?? {};
    if (scroller) scroller.scrollTop = top - scroller.getBoundingClientRect().top - 70;
  }, []);
  const total = (
    <Button
      class=""
      aria-label={words.from("journey")("albumStars", {
        stars: progress.total_stars,
        total: 3 * levels.length,
      })}
      onClick={() => actions.show("album")}
    >
      <Icon name="star" class="star earned" />
      {`${progress.total_stars} / ${3 * levels.length}`}
    </Button>
  );
  return (
    <Page title={words.name("mode", "journey")} class="map" aside={total} onBack={actions.back}>
      <div class="chapters" ref={list}>
        {chapters.map(({ id }, index) => (
          <Chapter
            key={id}
            number={index + 1}
            levels={levels.flatMap(({ chapter }, place) => (chapter === index ? place + 1 : []))}
            {...props}
          />
        ))}
      </div>
    </Page>
  );
}

/** @param {Props & {number: number, levels: number[]}} props */
function Chapter({ number, levels, view: { words, progress, look }, actions }) {
  const say = words.from("journey");
  const { id, idea, hue, depth } = chapterOf(levels[0]);
  const { stars } = progress;
  /** @param {number} level @param {number} place */
  const stop = (level, place) => {
    const count = stars[level] ?? 0;
    const label = say("levelLabel", {
      level,
      status: progress.open_levels.includes(level) ? words.say("stars", { stars: count }) : say("locked"),
    });
    const [[x, y], [wideX, wideY]] = [STOPS.tall[place], STOPS.wide[place]];
    return (
      <Button
        key={level}
        class={level === progress.next_level ? "stop current" : "stop"}
        style={{ "--x": `${x}%`, "--y": `${y}%`, "--wide-x": `${wideX}%`, "--wide-y": `${wideY}%` }}
        disabled={!progress.open_levels.includes(level)}
        aria-label={label}
        onClick={() => actions.show("level", { level })}
      >
        <Shape rows={journey().levels[level - 1].shape} />
        <b>{level}</b>
        <Stars count={count} label={label} />
      </Button>
    );
  };
  return (
    <div class="chapter" style={{ "--tint": `hsl(${hue},70%,${depth}%)` }}>
      <Backdrop id={id} dark={look.dark} />
      <div class="chapter-name">
        <small>{say("chapter", { chapter: number })}</small>
        <h3>{words.name("backdrop", id)}</h3>
        <p>{say(`idea_${idea}`)}</p>
      </div>
      <div class="stops">
        <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="tall" d={road(STOPS.tall)} />
          <path class="wide" d={road(STOPS.wide)} />
        </svg>
        {levels.map(stop)}
      </div>
    </div>
  );
}
